import { type FieldOption, isDuplicate, type ItemOf, oldestFirst, type World } from "../../../engine";
import { type DamageRow, FISTS, HOUSE_DEFAULTS, type HouseValues } from "./house-values";

/** The world's Setting item. One that the GM made comes before one from a compendium, whatever their order. */
export function settingPage(world: World): ItemOf<"sorcererSetting"> | undefined {
  const pages = oldestFirst(world, "sorcererSetting");
  return pages.find((page) => !page._stats.compendiumSource && !isDuplicate(world, page)) ?? pages[0];
}

export function houseValues(world: World): HouseValues {
  return settingPage(world)?.system ?? HOUSE_DEFAULTS;
}

export function fistsRow(world: World): DamageRow {
  return houseValues(world).damage[0] ?? FISTS;
}

export function findDamageRow(world: World, name: string): DamageRow | undefined {
  return houseValues(world).damage.find((row) => row.name === name);
}

/** Choices name a row of a table by its name. */
export function rowOptions(rows: readonly { name: string }[]): FieldOption[] {
  return rows.map(({ name }) => ({ value: name, label: name }));
}
