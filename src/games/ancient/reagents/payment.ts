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
  referencesChoice,
} from "../../../engine";
import type { Character } from "../characters";
import { localize, refuse } from "../strings";
import { magicalNeeded, SET_SIZE, takeSet } from "./rules";

export type Reagent = ItemOf<"ancientReagent">;

function reagentsOf(actor: Character): Reagent[] {
  return itemsOf(actor, "ancientReagent").filter(({ system }) => system.quantity > 0);
}

/** How many reagents they have in all, and how many of those are magical. */
export function reagentStock(actor: Character): { count: number; magical: number } {
  const countOf = (stacks: Reagent[]): number => stacks.reduce((sum, { system }) => sum + system.quantity, 0);
  const all = reagentsOf(actor);
  return { count: countOf(all), magical: countOf(all.filter(({ system }) => system.magical)) };
}

/** How many rolls their reagents could pay for. */
export function setsInStock(actor: Character): number {
  return Math.floor(reagentStock(actor).count / SET_SIZE);
}

export function conceptsOf({ system }: Reagent): string {
  return Object.values(system.concepts).filter(Boolean).join(", ");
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
}

export const NO_REAGENTS: ReagentsUsed = { spends: [], reagentsUsed: "" };

/** Uses up the set of three that a Circle calls for, or refuses. */
export function useReagents(actor: Character, picked: readonly string[], circle: number): ReagentsUsed {
  const chosen = new Set(picked.map((id) => ownItem(actor, "ancientReagent", id)));
  const stacks = chosen.size > 0 ? [...chosen] : reagentsOf(actor);
  const counts = takeSet(
    stacks.map(({ system: { magical, quantity } }) => ({ magical, quantity })),
    circle,
  );
  if (!counts) refuse(`reagents${magicalNeeded(circle)}`);

  const used = stacks.map((item, index) => ({ item, count: counts[index] ?? 0 })).filter(({ count }) => count > 0);
  const names = used.map(({ item, count }) => localize("stack", { name: item.name, count }));
  return {
    spends: used.map(({ item, count }) => adjust(item, "system.quantity", -count)),
    reagentsUsed: localize("usesUp", { reagents: formatList(names) }),
  };
}
