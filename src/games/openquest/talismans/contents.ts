import * as v from "valibot";
import { SPELLS } from "../spells/kinds";

export const TALISMAN_ICON = "systems/sorceries/icons/openquest/gem-pendant.svg";

/** What was in a magic item, kept by the card once the item is gone. `value` and `max` are its charge. */
export const TalismanContents = v.object({
  kind: v.picklist(SPELLS),
  element: v.string(),
  value: v.number(),
  max: v.number(),
  recharge: v.number(),
  known: v.boolean(),
});

/**
 * Text, "Magic Item Creation": a spell that lashes out draws what its item lacks from the breaker. This is how much,
 * or `null` if they have too little and it fizzles.
 */
export function lashOutCost(charge: { value: number; max: number }, has: number): number | null {
  const lacking = Math.max(0, charge.max - charge.value);
  return lacking <= has ? lacking : null;
}
