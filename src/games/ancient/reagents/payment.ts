// Paying for a roll, in Willpower or in reagents.
import {
  adjust,
  type Change,
  type Choosing,
  type FieldOption,
  formatList,
  type ItemOf,
  itemsOf,
  oneOfChoice,
  ownItem,
  QUANTITY,
  referencesChoice,
} from "../../../engine";
import type { Character } from "../characters";
import { localize, refuse } from "../strings";
import { magicalNeeded, SET_SIZE, type SetTerms, type Stack, takeSet, usableIn } from "./rules";

export type Reagent = ItemOf<"ancientReagent">;

export function reagentsOf(actor: Character): Reagent[] {
  return itemsOf(actor, "ancientReagent").filter(({ system }) => system.quantity > 0);
}

function stackOf({ name, system: { magical, quantity } }: Reagent): Stack {
  return { name, magical, quantity };
}

export function stacksOf(actor: Character): Stack[] {
  return reagentsOf(actor).map(stackOf);
}

/** How many rolls their reagents could pay for. */
export function setsInStock(actor: Character): number {
  return Math.floor(usableIn(stacksOf(actor), Infinity) / SET_SIZE);
}

export function conceptsOf({ system }: Reagent): string {
  return Object.values(system.concepts).filter(Boolean).join(" · ");
}

function reagentOptions({ actor }: Choosing<Character>): FieldOption[] {
  return reagentsOf(actor).map((item) => ({
    value: item.id,
    label: localize(item.system.magical ? "magicalStack" : "stack", { name: item.name, count: item.system.quantity }),
    hint: conceptsOf(item),
    img: item.img,
  }));
}

/** Text, "Steps to cast Spells/Workings": a roll costs 1 Willpower or 3 reagents. */
export const payChoice = oneOfChoice(["willpower", "reagents"], { labels: "payments", style: "buttons" });

/** The stacks to take a set from. With none, any will do. */
export const reagentsChoice = referencesChoice({ options: reagentOptions, empty: "empty.stacks" });

export interface ReagentsUsed {
  spends: Change[];
  /** What was used up, in words. */
  reagentsUsed: string;
  /** How many of them weren't magical. */
  mundane: number;
}

export const NO_REAGENTS: ReagentsUsed = { spends: [], reagentsUsed: "", mundane: 0 };

/** Uses up the set of three that a Circle calls for, or refuses. */
export function useReagents(actor: Character, picked: readonly string[], terms: SetTerms): ReagentsUsed {
  const chosen = new Set(picked.map((id) => ownItem(actor, "ancientReagent", id)));
  const stacks = chosen.size > 0 ? [...chosen] : reagentsOf(actor);
  if (chosen.size > SET_SIZE) refuse("tooManyReagents");
  const counts = takeSet(stacks.map(stackOf), { ...terms, usesEach: chosen.size > 0 });
  if (!counts) refuse(terms.circle > 0 ? `separate${magicalNeeded(terms.circle)}` : "reagents");

  const used = stacks.map((item, index) => ({ item, count: counts[index] ?? 0 })).filter(({ count }) => count > 0);
  const names = used.map(({ item, count }) => localize("stack", { name: item.name, count }));
  return {
    spends: used.map(({ item, count }) => adjust(item, QUANTITY, -count)),
    mundane: used.reduce((sum, { item, count }) => sum + (item.system.magical ? 0 : count), 0),
    reagentsUsed: localize("usesUp", { reagents: formatList(names) }),
  };
}
