// A grimoire's rollable table.
import { type Dice, dice, parseDice } from "../../../dice";
import {
  CarriedCondition,
  carriedInUse,
  isDoc,
  isItem,
  paragraphs,
  type RollTableDoc,
  type TableResultDoc,
  type World,
} from "../../../engine";
import type { Grimoire } from "./grimoires";
import { Toll, tollOf } from "./tolls";

interface Catastrophe {
  title: string;
  paragraphs: string[];
  toll: Toll;
  carried?: CarriedCondition[];
}

export interface Catastrophes {
  dice: Dice;
  entryFor(total: number): Catastrophe | undefined;
}

export interface CatastropheRow extends Catastrophe {
  low: number;
  high: number;
  result: TableResultDoc;
}

export async function tableOf(world: World, grimoire: Grimoire): Promise<RollTableDoc | null> {
  const table: unknown = await world.load(grimoire.system.catastrophes);
  return isDoc(table, "RollTable") ? table : null;
}

export async function catastrophesOf(world: World, grimoire: Grimoire): Promise<Catastrophes | null> {
  const table = await tableOf(world, grimoire);
  return table && readCatastrophes(world, table);
}

/** The tables of the compendia's grimoires. */
export async function shippedTables(world: World): Promise<RollTableDoc[]> {
  const tables = world.packEntries("streetGrimoire").map(async ({ uuid }) => {
    const grimoire: unknown = await world.load(uuid);
    const table = isItem(grimoire, "streetGrimoire") && (await tableOf(world, grimoire));
    return table && table.pack ? [table] : [];
  });
  return (await Promise.all(tables)).flat();
}

/** `null` if the table is empty, or its formula is more than a sum of dice. */
export function readCatastrophes(world: World, table: RollTableDoc): Catastrophes | null {
  const rows = catastropheRows(world, table);
  const highest = Math.max(0, ...rows.map(({ high }) => high));
  const rolled = table.formula ? parseDice(table.formula) : dice(1, highest);
  if (!rolled || highest < 1) return null;
  return {
    dice: rolled,
    entryFor(sum) {
      const row = rows.find(({ low, high }) => low <= sum && sum <= high);
      return row && { title: row.title, paragraphs: row.paragraphs, toll: row.toll, carried: row.carried };
    },
  };
}

/** A table's rows as plain text, lowest first. */
export function catastropheRows(world: World, table: RollTableDoc): CatastropheRow[] {
  const rows = table.results.contents.map((result) => ({
    result,
    title: result.name ?? "",
    paragraphs: paragraphs(world.plainText(result.description ?? "")),
    toll: tollOf(result),
    carried: carriedInUse(result),
    low: Number(result.range[0]),
    high: Number(result.range[1]),
  }));
  return rows.toSorted((a, b) => a.low - b.low);
}
