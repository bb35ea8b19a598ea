// The rows of the items on a character's sheet.
import { carriedInUse, type ItemOf, readList } from "../../../engine";
import { isVisible, world } from "../../../foundry";
import { type ItemRow, itemRow } from "../../../ui";
import { type Character, contentsVisibleTo, type Spell, type Talisman } from "../characters";
import { Favourite } from "../spells/build";
import { costsOf } from "../spells/costs";
import { designIn, spellNameIn } from "../spells/held";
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

export interface GearRow extends ItemRow {
  isUsable: boolean;
}

export function spellRow(spell: Spell): SpellRow {
  const { kind, element, look, favourites } = spell.system;
  const [usualName, design] = [localize(kind === "custom" ? "tags.custom" : `spells.${kind}`), designIn(spell)];
  return {
    ...itemRow(
      spell,
      [usualName !== spell.name && usualName, kind === "shape" && localize(`elements.${element}`)],
      look,
    ),
    favourites: readList(Favourite, favourites).map(({ name, build }) => {
      return {
        name,
        cost: localize("points", { cost: price(costsOf(world), design, build) }),
        choices: JSON.stringify(build),
      };
    }),
  };
}

export function talismanRow(talisman: Talisman): TalismanRow {
  const { charge, known, worn } = talisman.system;
  const isOpen = isVisible(contentsVisibleTo(talisman.system));
  const contents = isOpen
    ? [spellNameIn(talisman), localize("tags.charge", { value: charge.value, max: charge.max })]
    : [];
  return {
    ...itemRow(talisman, [...contents, !known && localize("tags.unknown"), !worn && localize("tags.away")]),
    isOpen,
  };
}

export function weaponRow(actor: Character, weapon: ItemOf<"openquestWeapon">): ItemRow {
  const { damage, skill, worn } = weapon.system;
  return itemRow(weapon, [
    damage,
    `${actor.system.skill(skill, actor.system.modifiers.attacks)}%`,
    !worn && localize("tags.away"),
  ]);
}

export function gearRow(gear: ItemOf<"openquestGear">): GearRow {
  const { armour, worn, quantity } = gear.system;
  const armourTag = localize(worn ? "tags.worn" : "tags.carried", { armour });
  const tags = [armour > 0 ? armourTag : !worn && localize("tags.away"), quantity !== 1 && `×${quantity}`];
  return { ...itemRow(gear, tags), isUsable: carriedInUse(gear) !== undefined };
}
