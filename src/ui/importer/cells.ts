// Reads and writes a table as spreadsheets do. It knows nothing of Foundry.
import Papa from "papaparse";
import {
  type Cell,
  type Column,
  columnFor,
  diceIn,
  keyOf,
  lettersOnly,
  MAX_ROWS,
  MAX_WHOLE,
  meaningOf,
  type Table,
  type TableRow,
  wordsIn,
} from "../../engine";
import { DELIMITERS, splitCells } from "./grid";

export const MAX_BYTES = 5_000_000;
/** How far down a header may be. */
const TITLE_ROWS = 50;
/** What a spreadsheet would run, after any quotes that already guard it. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Why a table can't be read. `reason` names a string under `importer.faults`. */
export class TableFault extends Error {
  constructor(
    readonly reason: string,
    readonly values: Record<string, string | number> = {},
  ) {
    super(`${reason} ${JSON.stringify(values)}`);
  }
}

/**
 * The rows under the header, and the headers that mean nothing here. A sheet allows rows that would be taken for
 * slips, such as two of one name, so those that are `stored` already are let through.
 */
export function readTable(
  text: string,
  columns: readonly Column[],
  stored: readonly TableRow[] = [],
): Table & { ignored: string[] } {
  if (new Blob([text]).size > MAX_BYTES) throw new TableFault("tooLarge");
  if (text.includes("\uFFFD") || text.includes("\0")) throw new TableFault("encoding");
  const lines = text
    .normalize()
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/);
  const { delimiter, top, header } = findHeader(lines.slice(0, TITLE_ROWS), columns);
  const { rows: grid, unclosed } = splitCells(lines, delimiter, top);
  if (unclosed !== undefined) throw new TableFault("quotes", { row: unclosed + 1 });

  const isHeader = (cells: string[]): boolean => lettersOnly(cells.join()) === lettersOnly(header.join());
  const body = [...grid.entries()].filter(([, cells]) => cells.some((cell) => cell.trim()) && !isHeader(cells));
  if (body.length > MAX_ROWS) throw new TableFault("tooLong");
  if (body.length === 0) throw new TableFault("empty");

  const places = header.map((heading) => columnFor(heading, columns));
  const storedKeys = new Map<string, number>();
  for (const key of stored.map((row) => keyOf(row, columns))) storedKeys.set(key, (storedKeys.get(key) ?? 0) + 1);
  const seen = new Map<string, number[]>();
  const rows = body.map(([index, cells], place) => {
    const number = index + 1;
    checkWidth(cells, header, number);
    const isStoredName = (): boolean => stored.some(({ name }) => name === cells[0]?.trim());
    if (place === body.length - 1 && isSum(cells) && !isStoredName()) throw new TableFault("total", { row: number });
    const row = readRow(cells, places, number);
    const key = keyOf(row, columns);
    if (!storedKeys.has(key)) checkKeys(row, columns, number);
    const earlier = seen.get(key) ?? [];
    if (earlier.length >= (storedKeys.get(key) ?? 1))
      throw new TableFault("repeated", { row: number, earlier: earlier[0] ?? 0 });
    seen.set(key, [...earlier, number]);
    return row;
  });
  return {
    rows,
    dice: diceIn(header[places.findIndex((column) => column?.kind === "range")] ?? ""),
    ignored: header.filter((cell, index) => cell.trim() && !places[index]),
  };
}

/** The header is the first row that names the most columns, with whichever delimiter makes it so. */
function findHeader(lines: string[], columns: readonly Column[]): { delimiter: string; top: number; header: string[] } {
  const candidates = lines.flatMap((line, top) =>
    DELIMITERS.map((delimiter) => {
      const header = rejoined(splitCells([line], delimiter).rows[0] ?? [], columns);
      return { delimiter, top, header, known: header.flatMap((cell) => columnFor(cell, columns) ?? []) };
    }),
  );
  const [best] = candidates.toSorted(
    (a, b) => b.known.length - a.known.length || a.top - b.top || b.header.length - a.header.length,
  );
  const hasKey = best?.known.some(({ key }) => key);
  const missing = columns.filter((column) =>
    hasKey ? column.blank === undefined && !best?.known.includes(column) : column.key === true,
  );
  if (!best || missing.length > 0)
    throw new TableFault("noHeader", { names: missing.map(({ name }) => name).join(", ") });
  const twice = best.known.find((column, index) => best.known.indexOf(column) < index);
  if (twice) throw new TableFault("twice", { row: best.top + 1, column: twice.name });
  return best;
}

/** Mends a heading that was split at its own comma, such as "Lasting, flat". */
function rejoined(cells: readonly string[], columns: readonly Column[]): string[] {
  const header: string[] = [];
  for (const cell of cells) {
    const whole = `${header.at(-1) ?? ""},${cell}`.toLowerCase().trim();
    const isSplit = columns.some(({ headings = [] }) => headings.some((each) => each.toLowerCase() === whole));
    header.push(isSplit ? `${header.pop() ?? ""},${cell}` : cell);
  }
  return header;
}

function isSum(cells: readonly string[]): boolean {
  return /^\s*(?:grand )?(?:totals?|sum):?\s*$/i.test(cells[0] ?? "") && cells.some((cell) => /\d/.test(cell));
}

function checkWidth(cells: readonly string[], header: readonly string[], row: number): void {
  const last = header.findLastIndex((heading) => heading.trim());
  const stray = cells.find((cell, index) => index > last && cell.trim());
  if (stray) throw new TableFault("stray", { row, cell: stray.trim() });
}

function checkKeys(read: TableRow, columns: readonly Column[], row: number): void {
  const isNeeded = ({ key, blank }: Column): boolean => key === true && (blank === undefined || !keyOf(read, columns));
  const empty = columns.find((column) => isNeeded(column) && (read[column.name] ?? "") === "");
  if (empty) throw new TableFault("blank", { row, column: empty.name });
}

function readRow(cells: readonly string[], places: readonly (Column | undefined)[], row: number): TableRow {
  return Object.fromEntries(
    places.flatMap((column, index) =>
      column ? [[column.name, readCell(cells[index]?.trim() ?? "", column, row)]] : [],
    ),
  );
}

function readCell(typed: string, column: Column, row: number): Cell {
  const { name, kind, blank = "", min = 0, max = MAX_WHOLE } = column;
  const cell = FORMULA.test(typed) ? typed.replace(/^'/, "") : typed;
  if (!cell) return blank;
  const value = meaningOf(cell, column);
  if (value !== undefined && !(typeof value === "number" && (value < min || value > max))) return value;
  const reason = typeof kind === "string" ? kind : "word";
  throw new TableFault(reason, { row, column: name, cell, min, max, words: wordsIn(kind) });
}

/** A cell as a file holds it. */
export function written(cell: Cell | undefined): string | number {
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return typeof cell === "string" ? cell.trim() : (cell ?? "");
}

/** CSV that `readTable` reads back the same. The byte-order mark tells Excel that it is UTF-8. */
export function writeTable(rows: readonly TableRow[], columns: readonly Column[], dice?: string): string {
  const fields = columns.map(({ name, kind }) => (kind === "range" && dice ? dice : name));
  const data = rows.map((row) => columns.map(({ name }) => written(row[name])));
  return `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;
}
