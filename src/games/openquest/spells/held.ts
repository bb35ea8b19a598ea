// What a spell or a magic item holds, as a card keeps it.
import * as v from "valibot";
import { CARRIED_FACT, type CarriedCondition, carriedInUse, itemsOf, type World } from "../../../engine";
import type { Character, Spell, Talisman } from "../characters";
import { localize } from "../strings";
import { type Design, designOf, KINDS, Recipe } from "./kinds";

export const HeldSpell = v.object({ kind: v.picklist(KINDS), recipe: v.optional(Recipe), carries: CARRIED_FACT });
export type HeldSpell = v.InferOutput<typeof HeldSpell>;

/** A home-made spell lasts if it says so, or if a condition lasts as long as it does. */
export function heldIn(item: Spell | Talisman): HeldSpell {
  const [{ kind, recipe }, carries] = [item.system, carriedInUse(item)];
  const lasts = recipe.lasts || carries?.some(({ unit }) => unit === "spell") === true;
  return {
    kind,
    ...(kind === "custom" && { recipe: v.parse(Recipe, { ...recipe, lasts }) }),
    ...(carries && { carries }),
  };
}

export function designIn(item: Spell | Talisman): Design {
  return designOf(heldIn(item));
}

/** The same for a secret sorcerer. A condition that has their own name for the spell would be a signature. */
export function heldInSecret(item: Spell | Talisman): HeldSpell {
  const held = heldIn(item);
  const own = [item.name, "spellName" in item.system ? item.system.spellName : ""].filter(Boolean);
  const veil = (carried: CarriedCondition): CarriedCondition =>
    own.some((name) => carried.name.includes(name)) ? { ...carried, name: localize(`spells.${held.kind}`) } : carried;
  return held.carries ? { ...held, carries: held.carries.map(veil) } : held;
}

/** The name of the spell in a magic item. */
export function spellNameIn({ name, system: { kind, spellName } }: Talisman): string {
  return kind === "custom" ? spellName || name : localize(`spells.${kind}`);
}

/** What its spell does, for a dialog. Only its description can say that of a home-made one. */
export function whatItDoes(world: World, { system: { kind, description } }: Spell | Talisman): string[] {
  return [kind === "custom" ? world.plainText(description) : localize(`does.${kind}`)].filter(Boolean);
}

/** Text, "Spell List and Casting Magic": Shape Element is learned once for each element. A home-made spell goes by its name. */
export function knowsSpell(actor: Character, held: { kind: string; element: string; name?: string }): boolean {
  const { kind, element } = held;
  return itemsOf(actor, "openquestSpell").some(
    ({ name, system }) =>
      system.kind === kind &&
      (kind !== "shape" || system.element === element) &&
      (kind !== "custom" || name === held.name),
  );
}
