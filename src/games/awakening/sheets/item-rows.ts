// The rows of items on a character's sheet.
import { type ItemOf, signed } from "../../../engine";
import { world } from "../../../foundry";
import { type ItemRow, itemRow } from "../../../ui";
import { attributeName, type Keepsake, type Spell } from "../characters";
import { spellKind } from "../magic/spells";
import { localize } from "../strings";
import { cardFaces } from "../tarot/faces";

type Bond = ItemOf<"awakeningBond">;

export interface SpellRow extends ItemRow {
  isSpell: true;
  major: boolean;
  lasting: boolean;
}

export interface KeepsakeRow extends ItemRow {
  isWeapon: boolean;
}

/** What was read from a card is tagged with it. */
function rowWithCard(item: Spell | Keepsake | Bond, tags: (string | false)[], summary?: string): ItemRow {
  const [face] = cardFaces(world, [item.system.card]);
  return itemRow(item, [...tags, face?.name !== item.name && face?.name], summary);
}

export function spellRow(spell: Spell): SpellRow {
  const { major, lesser, first, lasting } = spell.system;
  return { ...rowWithCard(spell, [spellKind(major)], lesser || first), isSpell: true, major, lasting };
}

export function keepsakeRow(item: Keepsake): KeepsakeRow {
  const { modifier, attribute, damage } = item.system;
  const tags = [
    modifier !== 0 && `${signed(modifier)} ${attributeName(attribute)}`,
    damage > 0 && localize("weapon", { damage }),
  ];
  return { ...rowWithCard(item, tags), isWeapon: damage > 0 && item.type === "awakeningItem" };
}

export function bondRow(bond: Bond): ItemRow {
  return rowWithCard(bond, [bond.system.lost && localize("fields.lost")]);
}
