// A grimoire's rollable table, as a table to import and export.
import { type Dice, formatDice, parseDice } from "../../../dice";
import {
  asRichText,
  basis,
  type Change,
  create,
  type Edit,
  formatList,
  type GameTable,
  Json,
  type NewSource,
  parseRange,
  rangeText,
  type RollTableDoc,
  set,
  setValueAt,
  type TableRow,
  type World,
} from "../../../engine";
import { IMPACT_SAVES } from "../harm/impact";
import { localize, localizeShared, refuse } from "../strings";
import { type CatastropheRow, catastropheRows, readCatastrophes, tableOf } from "./catastrophes";
import { conditionsCell, conditionsColumn, conditionsIn } from "./conditions-column";
import { asGrimoire, linkedElsewhere } from "./grimoires";
import { descriptionColumn, saveLabels } from "./spell-table";
import { diceReaching, gapsIn, outOfReach, type Range } from "./table-dice";
import { TOLL_KEYS, TOLL_PAYERS } from "./tolls";

const WRITTEN = ["name", "description", "range", "weight"] as const;

/** What to write for one row: all of a new one, or what differs from the `old`. */
interface RowWrite {
  old?: CatastropheRow;
  range: Range;
  values: { name: string; description?: string; range?: Range; weight?: number };
  /** Our own flags, by key. */
  flags: Record<string, Json>;
}

function diceOf(world: World, table: RollTableDoc | null): Dice | null {
  return table && (readCatastrophes(world, table)?.dice ?? parseDice(table.formula ?? ""));
}

function rowOf({ low, high, title, paragraphs, toll, result }: CatastropheRow): TableRow {
  return {
    roll: rangeText(low, high),
    name: title,
    description: paragraphs.join("\n"),
    ...toll,
    conditions: conditionsCell(result),
  };
}

/** A new row that names no roll takes the next number. */
function rowWritesOf(edits: readonly Edit[], entries: readonly CatastropheRow[]): RowWrite[] {
  const ranges = edits.map(({ row }) => parseRange(String(row.roll)));
  let last = Math.max(0, ...entries.map(({ high }) => high), ...ranges.map((range) => range?.[1] ?? 0));
  return edits.map(({ row, at = entries.length }, index) => {
    const old = entries[at];
    const range = ranges[index] ?? [++last, last];
    const differs = (column: string): boolean => !old || rowOf(old)[column] !== row[column];
    const values: RowWrite["values"] = { name: String(row.name) };
    if (differs("description")) values.description = asRichText(String(row.description));
    // Foundry lays a table out again by its weights.
    if (differs("roll")) Object.assign(values, { range, weight: range[1] - range[0] + 1 });
    const flags: RowWrite["flags"] = Object.fromEntries(
      TOLL_KEYS.filter(differs).map((key) => [key, row[key] ?? null]),
    );
    if (differs("conditions")) flags.carries = conditionsIn(row);
    return { old, range, values, flags };
  });
}

function refuseOverlaps(placed: readonly Range[], all: readonly Range[]): void {
  for (const range of placed) {
    const other = all.find((each) => each !== range && each[0] <= range[1] && range[0] <= each[1]);
    if (other) refuse("overlap", { roll: rangeText(...range), other: rangeText(...other) });
  }
}

function diceNotes(before: string | undefined, rolled: Dice, ranges: readonly Range[]): string[] {
  const dice = formatDice(rolled);
  const about = (key: string, rolls: readonly Range[]): string[] =>
    rolls.length > 0 ? [localize(`tables.${key}`, { rolls: formatList(rolls.map((each) => rangeText(...each))) })] : [];
  return [
    before && before !== dice ? localize("tables.diceChange", { before, dice }) : localize("tables.dice", { dice }),
    ...about("gaps", gapsIn(ranges, rolled)),
    ...about("outOfReach", outOfReach(ranges, rolled)),
  ];
}

function changesInPlace(world: World, table: RollTableDoc, results: readonly RowWrite[]): Change[] {
  return results.flatMap((written): Change[] | Change => {
    const { old, values, flags } = written;
    if (!old) return create("TableResult", table, world.newId(), sourceOf(written));
    return [
      ...WRITTEN.flatMap((key) => (values[key] === undefined ? [] : set(old.result, key, values[key]))),
      ...Object.entries(flags).map(([key, to]) => set(old.result, `flags.sorceries.${key}`, to)),
    ];
  });
}

/** All of a row, for a new one or a copy. */
function sourceOf({ old, values, flags }: RowWrite): NewSource {
  const source = { ...old?.result.toObject(), ...values };
  for (const [key, value] of Object.entries(flags)) setValueAt(source, `flags.sorceries.${key}`, value);
  return source;
}

export const catastropheTable: GameTable = {
  id: "street.catastrophes",
  holder: "streetGrimoire",
  columns: (world) => [
    {
      name: "roll",
      headings: [localize("columns.roll"), localize("columns.range")],
      kind: "range",
      key: "spare",
      blank: "",
    },
    {
      name: "name",
      headings: [localizeShared("sheet.name"), localize("actions.catastrophe.name"), localize("sheet.catastrophes")],
      kind: "text",
      key: true,
      blank: "",
    },
    descriptionColumn(world),
    { name: "damage", kind: "dice", blank: "" },
    { name: "save", kind: IMPACT_SAVES, labelsOf: saveLabels, blank: "none" },
    { name: "mana", kind: "whole", blank: 0 },
    { name: "hits", kind: TOLL_PAYERS, blank: "mage" },
    conditionsColumn(),
  ],
  async read(world, holder) {
    const table = await tableOf(world, asGrimoire(holder));
    const dice = diceOf(world, table);
    return { rows: table ? catastropheRows(world, table).map(rowOf) : [], dice: dice ? formatDice(dice) : undefined };
  },
  async write(world, holder, edits, heading = "") {
    const table = await tableOf(world, asGrimoire(holder));
    const [entries, usual, named] = [
      table ? catastropheRows(world, table) : [],
      diceOf(world, table),
      parseDice(heading),
    ];
    const before = usual ? formatDice(usual) : table?.formula;
    if (edits.length === 0 && (!named || formatDice(named) === before)) return { changes: [] };

    const results = rowWritesOf(edits, entries);
    const edited = new Map(results.map((result) => [result.old, result]));
    const added = results.filter(({ old }) => !old);
    const placed = results.filter(({ values }) => "range" in values).map(({ range }) => range);
    const ranges = [
      ...entries.map((entry): Range => edited.get(entry)?.range ?? [entry.low, entry.high]),
      ...added.map(({ range }) => range),
    ];
    refuseOverlaps(placed, ranges);
    const rolled = diceReaching((named ?? usual) ? placed : ranges, named ?? usual);
    const formula = formatDice(rolled);
    if (!parseDice(formula)) refuse("badTableDice", { dice: formula });
    const notes = diceNotes(before, rolled, ranges);

    if (table && !table.pack && !linkedElsewhere(world, asGrimoire(holder)).has(table.uuid)) {
      const newDice = formula === before && table.formula ? [] : [set(table, "formula", formula)];
      // A row that is placed needs the dice that reach it, which an earlier import may have grown.
      const builtOn = placed.length > 0 ? [basis(table, "formula")] : [];
      return { changes: [...changesInPlace(world, table, results), ...newDice], notes, builtOn };
    }
    // A table of a compendium or of another grimoire stays as it is, and a copy takes its place here.
    const kept = entries.map((entry) => {
      const written = edited.get(entry);
      return written ? sourceOf(written) : entry.result.toObject();
    });
    const name = localize("tables.catastrophesOf", { name: holder.name });
    const made = create("RollTable", null, world.newId(), {
      name,
      formula,
      results: [...kept, ...added.map(sourceOf)],
    });
    return { changes: [made, set(asGrimoire(holder), "system.catastrophes", made.doc)], notes };
  },
};
