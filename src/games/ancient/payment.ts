// Paying for a roll, in Willpower or in reagents.
import * as v from "valibot";
import type { Attempt } from "../../core/actions/action";
import { itemsOf, ownItem } from "../../core/items";
import { adjust, type Change } from "../../core/ledger/change";
import type { Field } from "../../core/sheets/fields";
import { listed } from "../../core/text";
import { type Character, WILLPOWER } from "./characters";
import { magicalNeeded, takeSet } from "./rules/reagents";
import { choiceField, deny, optionsOf, pickField, say } from "./words";

type Reagent = Item.OfType<"ancientReagent">;

const PAYMENTS = ["willpower", "reagents"] as const;

export const paymentChoices = {
  pay: v.optional(v.picklist(PAYMENTS), "willpower"),
  /** The stacks to take a set from. With none, any will do. */
  reagents: v.optional(v.array(v.string()), []),
};

export const ONE_WILLPOWER: Attempt<unknown, string>["cost"] = { path: WILLPOWER, amount: 1 };

function reagentsOf(actor: Character): Reagent[] {
  return itemsOf(actor, "ancientReagent").filter(({ system }) => system.quantity > 0);
}

export function reagentCount(actor: Character, magicalOnly = false): number {
  return reagentsOf(actor).reduce((sum, { system }) => sum + (system.magical || !magicalOnly ? system.quantity : 0), 0);
}

export function conceptsOf({ system }: Reagent): string {
  return Object.values(system.concepts).filter(Boolean).join(", ");
}

export function payField(): Field {
  return choiceField("pay", optionsOf("payments", PAYMENTS));
}

export function reagentsField(actor: Character): Field {
  const options = reagentsOf(actor).map((item) => ({
    value: item.id,
    label: say(item.system.magical ? "magicalStack" : "stack", { name: item.name, count: item.system.quantity }),
    hint: conceptsOf(item),
    img: item.img,
  }));
  return pickField("reagents", options);
}

/** Uses up the set of three that a Circle calls for, or refuses. */
export function useReagents(
  actor: Character,
  picked: readonly string[],
  circle: number,
): { spends: Change[]; note: string } {
  const chosen = new Set(picked.map((id) => ownItem(actor, "ancientReagent", id)));
  const stacks = chosen.size > 0 ? [...chosen] : reagentsOf(actor);
  const counts = takeSet(
    stacks.map(({ system: { magical, quantity } }) => ({ magical, quantity })),
    circle,
  );
  if (!counts) deny(`reagents${magicalNeeded(circle)}`);
  const used = stacks.map((item, index) => ({ item, count: counts[index] ?? 0 })).filter(({ count }) => count > 0);
  return {
    spends: used.map(({ item, count }) => adjust(item, "system.quantity", -count)),
    note: say("usesUp", { reagents: listed(used.map(({ item, count }) => say("stack", { name: item.name, count }))) }),
  };
}
