// What a catastrophe takes at once, which its row keeps in its flags.
import * as v from "valibot";
import { type Stored, storedValue } from "../../../engine";
import { IMPACT_SAVES } from "../harm/impact";
import { abilityName, saveTitle } from "../saves/saving";
import { localize } from "../strings";

export const TOLL_PAYERS = ["mage", "others", "everyone"] as const;

export const Toll = v.object({
  /** Dice of damage. */
  damage: v.fallback(v.string(), ""),
  /** A success avoids the damage. With no damage, the save is only offered. */
  save: v.fallback(v.picklist(IMPACT_SAVES), "none"),
  /** Whoever has Mana loses this much, in place of the damage. */
  mana: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  /** The mage pays at once, and others as the table picks them. */
  hits: v.fallback(v.picklist(TOLL_PAYERS), "mage"),
});
export type Toll = v.InferOutput<typeof Toll>;

export const TOLL_KEYS = ["damage", "save", "mana", "hits"] as const;

export function tollOf(row: Stored): Toll {
  return v.parse(Toll, Object.fromEntries(TOLL_KEYS.map((key) => [key, storedValue(row, `flags.sorceries.${key}`)])));
}

/** In a phrase, or "" if it takes nothing. */
export function tollText({ damage, save, mana }: Omit<Toll, "hits">): string {
  if (save === "none") {
    if (mana > 0) return localize(damage ? "toll.manaOrDamage" : "toll.mana", { mana, dice: damage });
    return damage && localize("dicedAmounts.damage", { dice: damage });
  }
  const values = { mana, dice: damage, ability: abilityName(save) };
  if (mana > 0) return localize(damage ? "toll.manaOrSaveOrDamage" : "toll.manaOrSave", values);
  return damage ? localize("toll.saveOrDamage", values) : saveTitle(save);
}
