// The rows of items on a character's sheet.
import { carriedBy, carriedInUse, type ItemOf, signed } from "../../../engine";
import { world } from "../../../foundry";
import { type ItemRow, itemRow, type ThingRow, thingRow } from "../../../ui";
import { amountOf, type Keepsake, type Spell } from "../characters";
import { isWeapon } from "../fighting/cuff";
import { keepsUp } from "../magic/marks";
import { lesserForm, spellKind } from "../magic/spells";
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
  const weaker = lesserForm(spell.system);
  const amounts = (["damage", "heal"] as const).map(
    (key) => spell.system[key] > 0 && localize(`sheet.${key}`, { full: spell.system[key], lesser: weaker[key] }),
  );
  const row = rowWithCard(spell, [spellKind(major), ...amounts], lesser || first);
  return { ...row, isSpell: true, canLast: major || lasting, lasting, keepsUp: lasting && keepsUp(carriedBy(spell)) };
}

export function keepsakeRow(item: Keepsake): KeepsakeRow {
  const { modifier, opposing, attribute, damage } = item.system;
  const tags = [
    modifier !== 0 && amountOf(modifier, attribute),
    opposing !== 0 && localize("aids.opposing", { by: signed(opposing) }),
    damage > 0 && localize("weapon", { count: damage }),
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
