// The rows of items on a character's sheet.
import { carriedBy, carriedInUse, type ItemOf, signed } from "../../../engine";
import { world } from "../../../foundry";
import { type ItemRow, itemRow, type ThingRow, thingRow } from "../../../ui";
import { attributeName, type Keepsake, type Spell } from "../characters";
import { isWeapon } from "../fighting/cuff";
import { keepsUp } from "../magic/marks";
import { spellKind } from "../magic/spells";
import { localize } from "../strings";
import { cardFaces } from "../tarot/faces";

type Bond = ItemOf<"awakeningBond">;

export interface SpellRow extends ItemRow {
  isSpell: true;
  canLast: boolean;
  lasting: boolean;
  /** Switching it off ends conditions too. */
  keepsUp: boolean;
}

export interface KeepsakeRow extends ThingRow {
  isWeapon: boolean;
  isUsable: boolean;
}

/** What was read from a card is tagged with it. */
function rowWithCard(item: Spell | Keepsake | Bond, tags: (string | false)[], summary?: string): ItemRow {
  const [face] = cardFaces(world, [item.system.card]);
  return itemRow(item, [...tags, face?.name !== item.name && face?.name], summary);
}

export function spellRow(spell: Spell): SpellRow {
  const { major, lesser, first, lasting } = spell.system;
  const row = rowWithCard(spell, [spellKind(major)], lesser || first);
  return { ...row, isSpell: true, canLast: major || lasting, lasting, keepsUp: lasting && keepsUp(carriedBy(spell)) };
}

export function keepsakeRow(item: Keepsake): KeepsakeRow {
  const { modifier, attribute, damage } = item.system;
  const tags = [
    modifier !== 0 && `${signed(modifier)} ${attributeName(attribute)}`,
    damage > 0 && localize("weapon", { damage }),
  ];
  return {
    ...rowWithCard(item, tags),
    isWeapon: isWeapon(item),
    isUsable: !isWeapon(item) && carriedInUse(item) !== undefined,
    wear: item.type === "awakeningItem" && thingRow(item).wear,
  };
}

export function bondRow(bond: Bond): ItemRow {
  return rowWithCard(bond, [bond.system.lost && localize("fields.lost")]);
}
