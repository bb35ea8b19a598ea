// What a table's columns are, and what a typed cell means in each.
import { formatDice, MINUS, parseDice } from "../../dice";
import { localize } from "../text/localize";

const WORDS_SHOWN = 12;
/** How people write "nothing" in a column that doesn't hold text. */
const NOTHING = /^(?:[-−–—‑]+|none|n\/a)$/i;

export type Cell = string | number | boolean;
/** By column. A column that the file lacks is absent, and an empty cell holds its column's `blank`. */
export type TableRow = Record<string, Cell>;

export interface Column {
  name: string;
  /** What its sheet calls it. A header can say that instead. */
  headings?: readonly string[];
  /** A list is the words that it can hold. A `range` is what dice must show, and its heading can be those dice. */
  kind: "text" | "whole" | "dice" | "range" | "yesNo" | readonly string[];
  /** What its sheet calls one of those words. A cell can say that instead. */
  labelsOf?(word: string): readonly string[];
  /** What an empty cell means. With none, the column and each of its cells must be there. */
  blank?: Cell;
  /** The key columns together tell rows apart. The `spare` one serves for a row that they don't find. */
  key?: true | "spare";
  /** The range of a whole number. */
  min?: number;
  max?: number;
  /** The text as it would read back, in a column that doesn't store it to the letter. */
  readBack?(text: string): string;
  /** What a preview shows in place of a cell that isn't meant for reading. */
  inShort?(row: TableRow): string;
}

/** Letter case, spaces and punctuation never tell two headers or two words apart. */
export function lettersOnly(text: string): string {
  return text.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, "");
}

/** What a row holds in the key columns among these. It is "" if they are all empty. */
export function keyOf(row: Readonly<TableRow>, columns: readonly Column[]): string {
  const parts = columns.filter(({ key }) => key).map(({ name }) => tidied(String(row[name] ?? "")));
  return parts
    .join("\n")
    .toLowerCase()
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/[^\S\n]+/g, " ")
    .trim();
}

/** Without the differences that nobody can see. */
export function tidied(text: string): string {
  return text.normalize().replaceAll(/\r\n?/g, "\n").trim();
}

export function isSameCell(column: Column, imported: Cell, stored: Cell | undefined): boolean {
  if (typeof imported !== "string" || typeof stored !== "string") return imported === stored;
  if (imported === tidied(stored)) return true;
  if (column.kind !== "dice") return column.readBack?.(imported) === tidied(stored);
  const [a, b] = [parseDice(imported), parseDice(stored)];
  return a !== null && b !== null && formatDice(a) === formatDice(b);
}

export function columnFor(heading: string, columns: readonly Column[]): Column | undefined {
  const wanted = lettersOnly(heading);
  if (!wanted) return undefined;
  return (
    columns.find(({ name }) => lettersOnly(name) === wanted) ??
    columns.find(({ headings = [] }) => headings.some((each) => lettersOnly(each) === wanted)) ??
    columns.find(({ kind }) => kind === "range" && diceIn(heading))
  );
}

/** The dice that a heading such as "2d6" or "Roll (d20)" names. */
export function diceIn(heading: string): string | undefined {
  const dice = parseDice(heading.replaceAll(/roll|[()*]/gi, ""));
  return dice ? formatDice(dice) : undefined;
}

/** The words that a column can hold, or the first few of them. */
export function wordsIn(kind: Column["kind"]): string {
  if (typeof kind === "string") return "";
  return `${kind.slice(0, WORDS_SHOWN).join(", ")}${kind.length > WORDS_SHOWN ? "…" : ""}`;
}

export function rangeText(low: number, high: number): string {
  // Unlike 2-6, a spreadsheet doesn't take this for a date.
  return low === high ? String(low) : `${low}–${high}`;
}

export function parseRange(text: string): [low: number, high: number] | undefined {
  const [, from, to = from] = /^(-?\d{1,4})(?:\s*(?:-|to)\s*(-?\d{1,4}))?\.?$/i.exec(text.replaceAll(MINUS, "-")) ?? [];
  // Percentile tables write 100 as 00.
  const [low = NaN, high = NaN] = [from, to].map((each) => (each === "00" ? 100 : Number(each)));
  return low <= high ? [low, high] : undefined;
}

/** What a cell that isn't empty means, or `undefined` if its column can't hold it. */
export function meaningOf(given: string, column: Column): Cell | undefined {
  const { kind, blank } = column;
  if (kind === "text") return given;
  // East Asian keyboards type digits and letters at full width.
  const cell = given.replaceAll(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize("NFKC"));
  if (kind === "yesNo") return yesOrNo(cell);
  if (NOTHING.test(cell)) return blank;
  if (typeof kind !== "string") {
    const wanted = lettersOnly(cell);
    const isCalled = (word: string): boolean => column.labelsOf?.(word).map(lettersOnly).includes(wanted) ?? false;
    return wanted ? (kind.find((word) => lettersOnly(word) === wanted) ?? kind.find(isCalled)) : undefined;
  }
  const typed = cell.replaceAll(MINUS, "-");
  if (kind === "dice") return parseDice(typed) ? typed : undefined;
  if (kind === "range") {
    const range = parseRange(typed.replace(/^(\d+)[.,]0{1,2}$/, "$1"));
    return range && rangeText(...range);
  }
  // A spreadsheet may show a whole number with decimals, but three of them could be thousands.
  const digits = /^([-+]?\d+)(?:[.,]0{1,2})?$/.exec(typed)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function yesOrNo(cell: string): boolean | undefined {
  const says = (key: string): boolean => lettersOnly(cell) === lettersOnly(localize(key));
  if (says("dialog.no")) return false;
  if (says("dialog.yes") || /^(?:yes|y|true|t|on|1|x|[✓✔☑✅]\uFE0F?)$/iu.test(cell)) return true;
  return /^(?:no|n|false|f|off|0|[✗✘☐❌])$/iu.test(cell) || NOTHING.test(cell) ? false : undefined;
}

export interface Table {
  rows: TableRow[];
  /** The dice that head its `range` column. */
  dice?: string;
}
