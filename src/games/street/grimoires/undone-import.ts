// Undo keeps an imported row that has since been edited, so the table's dice must go on reaching it.
import { formatDice } from "../../../dice";
import {
  type CardSummary,
  Entry,
  findDoc,
  isSame,
  readList,
  recordsIn,
  set,
  type Upkeep,
  valueAt,
  type World,
} from "../../../engine";
import { catastropheRows, readCatastrophes } from "./catastrophes";
import { diceReaching, outOfReach, type Range } from "./table-dice";

/** The game's `afterCard`. */
export function reachKeptRows(world: World, { isUndone, steps: [step] }: CardSummary): Upkeep[] {
  if (!isUndone || step?.action !== "core.import") return [];
  const entries = readList(Entry, recordsIn(valueAt(step, "changes")));
  const table = findDoc(
    world,
    "RollTable",
    entries.find((each) => each.kind === "set" && each.path === "formula")?.doc,
  );
  const usual = table && readCatastrophes(world, table)?.dice;
  if (!table || !usual) return [];

  const kept = catastropheRows(world, table).flatMap(({ result, low, high }): Range[] =>
    entries.some((entry) => entry.doc === result.uuid && stillPlaces(entry, [low, high])) ? [[low, high]] : [],
  );
  const stranded = outOfReach(kept, usual);
  return stranded.length > 0 ? [set(table, "formula", formatDice(diceReaching(stranded, usual)))] : [];
}

/** Whether an entry made a row, or gave it a roll that has not gone back. */
function stillPlaces(entry: Entry, now: Range): boolean {
  return entry.kind === "create" || (entry.kind === "set" && entry.path === "range" && !isSame(entry.from, now));
}
