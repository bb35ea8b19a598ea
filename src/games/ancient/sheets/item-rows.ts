// The rows of a character's schools, traits and things.
import { carriedBy, carriedInUse, formatList, type ItemOf } from "../../../engine";
import { type ItemRow, itemRow, thingRow } from "../../../ui";
import type { School, Trait, Wonder } from "../characters";
import { damageDiceText } from "../harm/wounds";
import { conceptsOf, type Reagent } from "../reagents/payment";
import { circleName } from "../spells/rules";
import { localize } from "../strings";
import { wonderText } from "../workings/crafting";

/** One row of the `ancient/items` partial. */
export type ShelfRow = ItemRow & { verbs?: string[]; isUsable?: boolean };

export function schoolRow(school: School): ShelfRow {
  const { circle } = school.system;
  return { ...itemRow(school, [circle > 0 && circleName(circle)]), verbs: ["cast"] };
}

export function traitRow(trait: Trait): ShelfRow {
  const { kind, rating, favoured, motes, willpower } = trait.system;
  const tags = [
    localize("ratedTrait", { kind: localize(`traitKinds.${kind}`), rating }),
    kind === "charm" && favoured && localize("fields.favoured"),
    motes > 0 && localize("sheet.motes", { count: motes }),
    willpower > 0 && localize("sheet.willpower", { count: willpower }),
  ];
  const isUsable = kind === "charm" || motes + willpower > 0 || carriedInUse(trait) !== undefined;
  return { ...itemRow(trait, tags), verbs: isUsable ? ["invoke"] : [] };
}

export function reagentRow(reagent: Reagent): ShelfRow {
  const { quantity, magical } = reagent.system;
  const row = thingRow(reagent, [magical && localize("fields.magical")]);
  const isUsable = quantity > 0 && carriedInUse(reagent) !== undefined;
  return { ...row, summary: conceptsOf(reagent) || row.summary, isUsable };
}

export function wonderRow(wonder: Wonder): ShelfRow {
  const { broken, innate } = wonder.system;
  const row = thingRow(wonder, [wonderText(wonder.system), broken && localize("fields.broken")]);
  const summary = formatList(carriedBy(wonder).map(({ name }) => name)) || row.summary;
  return { ...row, summary, isThing: !innate, isUsable: carriedInUse(wonder) !== undefined };
}

export function weaponRow(weapon: ItemOf<"ancientWeapon">): ShelfRow {
  const { damage, kind, innate } = weapon.system;
  return { ...thingRow(weapon, [damageDiceText(damage, kind)]), isThing: !innate, verbs: ["attack"] };
}
