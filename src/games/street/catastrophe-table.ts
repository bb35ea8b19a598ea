// A grimoire's rollable table, as a table to import and export.
import { parseRange, rangeText, type Row } from "../../core/importer/columns";
import type { Edit } from "../../core/importer/compare";
import type { GameTable } from "../../core/importer/table";
import type { Json } from "../../core/json";
import { type Change, create, set } from "../../core/ledger/change";
import { loadDocument } from "../../core/lookup";
import { asRichText, listed, t } from "../../core/text";
import { type Dice, formatDice, parseDice } from "../../dice/formula";
import { asGrimoire, entriesIn, linkedElsewhere, readCatastrophes } from "./grimoires";
import { diceReaching, gapsIn, outOfReach, type Range } from "./rules/table-dice";
import { descriptionColumn } from "./spell-table";
import { deny, say } from "./words";

type Entry = ReturnType<typeof entriesIn>[number];

/** What to write for one row: all of a new one, or what differs from the `old`. */
interface Result {
  old?: Entry;
  range: Range;
  values: Record<string, Json>;
}

async function tableOf(holder: unknown): Promise<RollTable.Implementation | null> {
  const table = await loadDocument(asGrimoire(holder).system.catastrophes);
  return table instanceof RollTable ? table : null;
}

function diceOf(table: RollTable.Implementation | null): Dice | null {
  return table && (readCatastrophes(table)?.dice ?? parseDice(table.formula ?? ""));
}

function rowOf({ low, high, title, paragraphs }: Entry): Row {
  return { roll: rangeText(low, high), name: title, description: paragraphs.join("\n") };
}

/** A new row that names no roll takes the next number. */
function resultsOf(edits: readonly Edit[], entries: readonly Entry[]): Result[] {
  const ranges = edits.map(({ row }) => parseRange(String(row.roll)));
  let last = Math.max(0, ...entries.map(({ high }) => high), ...ranges.map((range) => range?.[1] ?? 0));
  return edits.map(({ row, at = entries.length }, index) => {
    const old = entries[at];
    const range = ranges[index] ?? [++last, last];
    const differs = (column: string): boolean => !old || rowOf(old)[column] !== row[column];
    const values = {
      name: String(row.name),
      ...(differs("description") && { description: asRichText(String(row.description)) }),
      // Foundry lays a table out again by its weights.
      ...(differs("roll") && { range, weight: range[1] - range[0] + 1 }),
    };
    return { old, range, values };
  });
}

function checkApart(placed: readonly Range[], all: readonly Range[]): void {
  for (const range of placed) {
    const other = all.find((each) => each !== range && each[0] <= range[1] && range[0] <= each[1]);
    if (other) deny("overlap", { roll: rangeText(...range), other: rangeText(...other) });
  }
}

function diceNotes(before: string | undefined, rolled: Dice, ranges: readonly Range[]): string[] {
  const dice = formatDice(rolled);
  const about = (key: string, rolls: readonly Range[]): string[] =>
    rolls.length > 0 ? [say(`tables.${key}`, { rolls: listed(rolls.map((each) => rangeText(...each))) })] : [];
  return [
    before && before !== dice ? say("tables.diceChange", { before, dice }) : say("tables.dice", { dice }),
    ...about("gaps", gapsIn(ranges, rolled)),
    ...about("outOfReach", outOfReach(ranges, rolled)),
  ];
}

function inPlace(table: RollTable.Implementation, results: readonly Result[]): Change[] {
  return results.flatMap(({ old, values }) =>
    old
      ? Object.entries(values).map(([key, to]) => set(old.result, key, to))
      : create("TableResult", table, { name: "", ...values }),
  );
}

export const catastropheTable: GameTable = {
  id: "street.catastrophes",
  holder: "streetGrimoire",
  columns: () => [
    { name: "roll", headings: [say("columns.roll"), say("columns.range")], kind: "range", key: "spare", blank: "" },
    {
      name: "name",
      headings: [t("sheet.name"), say("actions.catastrophe.name"), say("sheet.catastrophes")],
      kind: "text",
      key: true,
      blank: "",
    },
    descriptionColumn(),
  ],
  async read(holder) {
    const table = await tableOf(holder);
    const dice = diceOf(table);
    return { rows: table ? entriesIn(table).map(rowOf) : [], dice: dice ? formatDice(dice) : undefined };
  },
  async write(holder, edits, heading = "") {
    const table = await tableOf(holder);
    const [entries, usual, named] = [table ? entriesIn(table) : [], diceOf(table), parseDice(heading)];
    const before = usual ? formatDice(usual) : table?.formula;
    if (edits.length === 0 && (!named || formatDice(named) === before)) return { changes: [] };

    const results = resultsOf(edits, entries);
    const edited = new Map(results.map((result) => [result.old, result]));
    const added = results.filter(({ old }) => !old);
    const placed = results.filter(({ values }) => "range" in values).map(({ range }) => range);
    const ranges = [
      ...entries.map((entry): Range => edited.get(entry)?.range ?? [entry.low, entry.high]),
      ...added.map(({ range }) => range),
    ];
    checkApart(placed, ranges);
    const rolled = diceReaching((named ?? usual) ? placed : ranges, named ?? usual);
    const formula = formatDice(rolled);
    if (!parseDice(formula)) deny("badDice", { name: say("sheet.catastrophes"), dice: formula });
    const notes = diceNotes(before, rolled, ranges);

    if (table && !table.pack && !linkedElsewhere(asGrimoire(holder)).has(table.uuid)) {
      const newDice = formula === before && table.formula ? [] : [set(table, "formula", formula)];
      return { changes: [...inPlace(table, results), ...newDice], notes };
    }
    // A table of a compendium or of another grimoire stays as it is, and a copy takes its place here.
    const kept = entries.map((entry) => ({ ...entry.result.toObject(), ...edited.get(entry)?.values }));
    const name = say("tables.catastrophesOf", { name: holder.name });
    const made = create("RollTable", null, { name, formula, results: [...kept, ...added.map(({ values }) => values)] });
    return { changes: [made, set(holder, "system.catastrophes", made.doc)], notes };
  },
};
