// Reads and writes a table as spreadsheets do. It knows nothing of Foundry.
import Papa from "papaparse";
import { parseDice } from "../../dice/formula";

export const MAX_BYTES = 5_000_000;
export const MAX_ROWS = 5000;
const MAX_WHOLE = 999;
const WORDS_SHOWN = 12;
/** How far down a header may be. */
const TITLE_ROWS = 50;
/** What a spreadsheet would run, after any quotes that already guard it. */
const FORMULA = /^'*[=+\-@\t\r]/;

export type Cell = string | number | boolean;
/** By column. A column that the file lacks is absent, and an empty cell holds its column's `blank`. */
export type Row = Record<string, Cell>;

export interface Column {
  name: string;
  /** A list is the words that it can hold. */
  kind: "text" | "whole" | "dice" | "yesNo" | readonly string[];
  /** What an empty cell means. With none, the column and each of its cells must be there. */
  blank?: Cell;
  /** The key columns together tell rows apart. */
  key?: boolean;
  /** The range of a whole number. */
  min?: number;
  max?: number;
}

/** Why a table can't be read. `reason` names a string under `importer.faults`. */
export class TableFault extends Error {
  constructor(
    readonly reason: string,
    readonly values: Record<string, string | number> = {},
  ) {
    super(`${reason} ${JSON.stringify(values)}`);
  }
}

/** Letter case, spaces and punctuation never tell two headers or two words apart. */
function plain(text: string): string {
  return text.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, "");
}

export function keyOf(row: Readonly<Record<string, unknown>>, columns: readonly Column[]): string {
  const parts = columns.filter(({ key }) => key).map(({ name }) => String(row[name]));
  return parts
    .join("\n")
    .normalize()
    .toLowerCase()
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/[^\S\n]+/g, " ");
}

/** The rows under the header, and the headers that mean nothing here. */
export function readTable(text: string, columns: readonly Column[]): { rows: Row[]; ignored: string[] } {
  if (new Blob([text]).size > MAX_BYTES) throw new TableFault("tooLarge");
  const source = text.normalize().replaceAll(/\r\n?/g, "\n");
  if (source.includes("\uFFFD") || source.includes("\0")) throw new TableFault("encoding");
  // Text copied from a chat or a wiki often comes in a code fence.
  const lines = source.replaceAll(/^```\w*$/gm, "").split("\n");
  const { delimiter, top, header } = findHeader(lines.slice(0, TITLE_ROWS), columns);
  // The title is blanked and not cut, so that rows keep the numbers that a spreadsheet gives them.
  const { data, errors } = parse(lines.fill("", 0, top).join("\n"), delimiter);
  const unclosed = errors.find(({ type }) => type === "Quotes");
  if (unclosed) throw new TableFault("quotes", { row: (unclosed.row ?? 0) + 1 });

  const isBody = (cells: string[], index: number): boolean =>
    index > top && cells.some((cell) => cell.trim()) && plain(cells.join()) !== plain(header.join());
  const body = [...data.entries()].filter(([index, cells]) => isBody(cells, index));
  if (body.length > MAX_ROWS) throw new TableFault("tooLong");
  if (body.length === 0) throw new TableFault("empty");

  const [lastIndex = 0, lastCells = []] = body.at(-1) ?? [];
  const isSum =
    /^\s*(?:grand )?(?:totals?|sum):?\s*$/i.test(lastCells[0] ?? "") && lastCells.some((cell) => /\d/.test(cell));
  if (isSum) throw new TableFault("total", { row: lastIndex + 1 });

  const seen = new Map<string, number>();
  const rows = body.map(([index, cells]) => {
    const row = readRow(cells, header, columns, index + 1);
    const earlier = seen.get(keyOf(row, columns));
    if (earlier) throw new TableFault("repeated", { row: index + 1, earlier });
    seen.set(keyOf(row, columns), index + 1);
    return row;
  });
  return { rows, ignored: header.filter((cell) => cell.trim() && !columnFor(cell, columns)) };
}

/** People type a space before a quoted cell, where CSV allows none. */
function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  const quoted = new RegExp(`(^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*)*")`, "g");
  return Papa.parse<string[]>(text.replaceAll(quoted, "$1$2"), { delimiter, newline: "\n" });
}

function columnFor(heading: string, columns: readonly Column[]): Column | undefined {
  return columns.find(({ name }) => plain(name) === plain(heading));
}

/** The header is the row that names the most columns, with whichever delimiter makes it so. */
function findHeader(lines: string[], columns: readonly Column[]): { delimiter: string; top: number; header: string[] } {
  const candidates = [",", ";", "\t", "|"].flatMap((delimiter) =>
    lines.map((line, top) => {
      const [header = []] = parse(line, delimiter).data;
      return { delimiter, top, header, known: header.flatMap((cell) => columnFor(cell, columns) ?? []) };
    }),
  );
  const [best] = candidates.toSorted((a, b) => b.known.length - a.known.length);
  const missing = columns.filter((column) => column.blank === undefined && !best?.known.includes(column));
  if (!best || missing.length > 0)
    throw new TableFault("noHeader", { names: missing.map(({ name }) => name).join(", ") });
  const twice = best.known.find((column, index) => best.known.indexOf(column) < index);
  if (twice) throw new TableFault("twice", { row: best.top + 1, column: twice.name });
  return best;
}

function readRow(cells: string[], header: string[], columns: readonly Column[], row: number): Row {
  const last = header.findLastIndex((heading) => heading.trim());
  const stray = cells.find((cell, index) => index > last && cell.trim());
  if (stray) throw new TableFault("stray", { row, cell: stray.trim() });
  return Object.fromEntries(
    header.flatMap((heading, index) => {
      const column = columnFor(heading, columns);
      return column ? [[column.name, readCell(cells[index]?.trim() ?? "", column, row)]] : [];
    }),
  );
}

function readCell(typed: string, { name, kind, blank, min = 0, max = MAX_WHOLE }: Column, row: number): Cell {
  const cell = FORMULA.test(typed) ? typed.replace(/^'/, "") : typed;
  const value = cell ? meaningOf(cell, kind) : blank;
  if (value !== undefined && !(cell && typeof value === "number" && (value < min || value > max))) return value;
  const reason = typeof kind === "string" ? kind : "word";
  throw new TableFault(cell ? reason : "blank", { row, column: name, cell, min, max, words: wordsIn(kind) });
}

/** The words that a column can hold, or the first few of them. */
export function wordsIn(kind: Column["kind"]): string {
  if (typeof kind === "string") return "";
  return `${kind.slice(0, WORDS_SHOWN).join(", ")}${kind.length > WORDS_SHOWN ? "…" : ""}`;
}

function meaningOf(cell: string, kind: Column["kind"]): Cell | undefined {
  if (typeof kind !== "string") return kind.find((word) => plain(word) === plain(cell));
  if (kind === "dice") return parseDice(cell) ? cell : undefined;
  if (kind === "whole") {
    // A spreadsheet may show a whole number with decimals, but three of them could be thousands.
    const digits = /^([-+]?\d+)(?:[.,]0{1,2})?$/.exec(cell.replace("−", "-"))?.[1];
    return digits === undefined ? undefined : Number(digits);
  }
  if (kind === "text") return cell;
  if (/^(?:yes|y|true|1|x)$/i.test(cell)) return true;
  return /^(?:no|n|false|0)$/i.test(cell) ? false : undefined;
}

/** A cell as a file holds it. */
export function written(cell: Cell | undefined): string | number {
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return typeof cell === "string" ? cell.trim() : (cell ?? "");
}

/** CSV that `readTable` reads back the same. The byte-order mark tells Excel that it is UTF-8. */
export function writeTable(rows: readonly Row[], columns: readonly Column[]): string {
  const fields = columns.map(({ name }) => name);
  const data = rows.map((row) => fields.map((name) => written(row[name])));
  return `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;
}
