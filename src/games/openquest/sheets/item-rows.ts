// The rows of the items on a character's sheet.
import { type ItemOf, readList } from "../../../engine";
import { isVisible } from "../../../foundry";
import { type ItemRow, itemRow } from "../../../ui";
import { type Character, contentsVisibleTo, type Spell, type Talisman } from "../characters";
import { Favourite } from "../spells/build";
import { price } from "../spells/prices";
import { localize } from "../strings";

export interface SpellRow extends ItemRow {
  /** `choices` is JSON, for the button that casts it. */
  favourites: { name: string; cost: string; choices: string }[];
}

export interface TalismanRow extends ItemRow {
  /** Whether this user may know what it holds. */
  isOpen: boolean;
}

export function spellRow(spell: Spell): SpellRow {
  const { kind, element, look, favourites } = spell.system;
  const usualName = localize(`spells.${kind}`);
  return {
    ...itemRow(
      spell,
      [usualName !== spell.name && usualName, kind === "shape" && localize(`elements.${element}`)],
      look,
    ),
    favourites: readList(Favourite, favourites).map(({ name, build }) => {
      return { name, cost: localize("points", { cost: price(kind, build) }), choices: JSON.stringify(build) };
    }),
  };
}

export function talismanRow(talisman: Talisman): TalismanRow {
  const { kind, charge, known } = talisman.system;
  const isOpen = isVisible(contentsVisibleTo(talisman.system));
  const contents = isOpen
    ? [localize(`spells.${kind}`), localize("tags.charge", { value: charge.value, max: charge.max })]
    : [];
  return { ...itemRow(talisman, [...contents, !known && localize("tags.unknown")]), isOpen };
}

export function weaponRow(actor: Character, weapon: ItemOf<"openquestWeapon">): ItemRow {
  return itemRow(weapon, [weapon.system.damage, `${actor.system.skill(weapon.system.skill)}%`]);
}

export function gearRow(gear: ItemOf<"openquestGear">): ItemRow {
  const { armour, worn, quantity } = gear.system;
  const armourTag = localize(worn ? "tags.worn" : "tags.carried", { armour });
  return itemRow(gear, [armour > 0 && armourTag, quantity !== 1 && `×${quantity}`]);
}
