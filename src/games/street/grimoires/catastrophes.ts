// A grimoire's rollable table.
import { type Dice, dice, parseDice } from "../../../dice";
import { isDoc, paragraphs, type RollTableDoc, type TableResultDoc, type World } from "../../../engine";
import type { Grimoire } from "./grimoires";

interface Catastrophe {
  title: string;
  paragraphs: string[];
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
      return row && { title: row.title, paragraphs: row.paragraphs };
    },
  };
}

/** A table's rows as plain text, lowest first. */
export function catastropheRows(world: World, table: RollTableDoc): CatastropheRow[] {
  const rows = table.results.contents.map((result) => ({
    result,
    title: result.name ?? "",
    paragraphs: paragraphs(world.plainText(result.description ?? "")),
    low: Number(result.range[0]),
    high: Number(result.range[1]),
  }));
  return rows.toSorted((a, b) => a.low - b.low);
}
