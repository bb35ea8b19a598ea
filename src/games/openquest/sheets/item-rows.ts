// The rows of the items on a character's sheet.
import { formatNumber, type ItemOf, readList } from "../../../engine";
import { isVisible, world } from "../../../foundry";
import { type ItemRow, itemRow, type ThingRow, thingRow } from "../../../ui";
import { type Character, contentsVisibleTo, type Spell, type Talisman } from "../characters";
import { Favourite } from "../spells/build";
import { costsOf } from "../spells/costs";
import { designIn, spellNameIn } from "../spells/held";
import { price } from "../spells/prices";
import { localize } from "../strings";

export interface SpellRow extends ItemRow {
  look: string;
  /** `choices` is JSON, for the button that casts it. */
  favourites: { name: string; cost: string; choices: string }[];
}

export interface TalismanRow extends ThingRow {
  /** Whether this user may know what it holds. */
  isOpen: boolean;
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
    look,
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
  const { charge, known } = talisman.system;
  const isOpen = isVisible(contentsVisibleTo(talisman.system));
  const contents = isOpen
    ? [spellNameIn(talisman), localize("tags.charge", { value: charge.value, max: charge.max })]
    : [];
  return {
    ...thingRow(talisman, [...contents, !known && localize("tags.unknown")]),
    isOpen,
  };
}

export function weaponRow(actor: Character, weapon: ItemOf<"openquestWeapon">): ThingRow {
  const { damage, skill, cover } = weapon.system;
  const score = actor.system.skill(skill, actor.system.modifiers.attacks);
  return thingRow(weapon, [
    damage && localize("damage", { amount: damage }),
    localize("tags.toHit", { score }),
    cover > 0 && localize("tags.cover", { cover }),
  ]);
}

export function gearTags({ system: { armour, heals, price: silver } }: ItemOf<"openquestGear">): string[] {
  return [
    armour > 0 && localize("tags.armour", { armour }),
    heals > 0 && localize("tags.heals", { sides: heals }),
    silver > 0 && localize("tags.price", { price: formatNumber(silver) }),
  ].flatMap((tag) => tag || []);
}
