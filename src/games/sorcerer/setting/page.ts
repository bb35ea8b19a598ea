import { isDuplicate, type ItemOf, oldestFirst, type World } from "../../../engine";
import { type DamageRow, HOUSE_DEFAULTS, type HouseValues, type NamedRow, usualFists } from "./house-values";

/** The world's Setting item. One that the GM made comes before one from a compendium, whatever their order. */
export function settingPage(world: World): ItemOf<"sorcererSetting"> | undefined {
  const pages = oldestFirst(world, "sorcererSetting");
  return pages.find((page) => !page._stats.compendiumSource && !isDuplicate(world, page)) ?? pages[0];
}

export function houseValues(world: World): HouseValues {
  return settingPage(world)?.system ?? HOUSE_DEFAULTS;
}

export function fistsRow(world: World): DamageRow {
  return houseValues(world).damage[0] ?? usualFists();
}

export function findDamageRow(world: World, name: string): DamageRow | undefined {
  return findRow(houseValues(world).damage, name);
}

export function findRow<Row extends NamedRow>(rows: readonly Row[], name: string): Row | undefined {
  return rows.find((row) => row.name === name) ?? rows.find(({ key }) => key !== "" && key === name);
}

/** Choices name a row by its key, unless it has none or another row goes by that name. */
export function rowOptions(rows: readonly NamedRow[]): { value: string; label: string }[] {
  return rows.map((row) => ({ value: findRow(rows, row.key) === row ? row.key : row.name, label: row.name }));
}
