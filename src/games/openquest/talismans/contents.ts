import * as v from "valibot";
import { HeldSpell } from "../spells/held";

export const SPELL_ICON = "systems/sorceries/icons/openquest/scroll-unfurled.svg";
export const TALISMAN_ICON = "systems/sorceries/icons/openquest/gem-pendant.svg";

/** What was in a magic item, kept by the card once the item is gone. `value` and `max` are its charge. */
export const TalismanContents = v.object({
  ...HeldSpell.entries,
  /** Its spell's, if that is home-made. */
  name: v.optional(v.string()),
  element: v.string(),
  value: v.number(),
  max: v.number(),
  recharge: v.number(),
  known: v.boolean(),
});
export type TalismanContents = v.InferOutput<typeof TalismanContents>;

/**
 * Text, "Magic Item Creation": a spell that lashes out draws what its item lacks from the breaker. This is how much,
 * or `null` if they have too little and it fizzles.
 */
export function lashOutCost(charge: { value: number; max: number }, has: number): number | null {
  const lacking = Math.max(0, charge.max - charge.value);
  return lacking <= has ? lacking : null;
}
