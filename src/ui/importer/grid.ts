// Splits text into cells, as a spreadsheet saves it or as people paste it.
import Papa from "papaparse";

export const DELIMITERS = [",", ";", "\t", "|"];

export interface Grid {
  /** Decoration leaves an empty row, so that rows keep the numbers that a spreadsheet gives them. */
  rows: string[][];
  /** The index of a row in which a quoted cell never ends. */
  unclosed?: number;
}

/** `top` is the index of the header. The lines above it are a title, and are left empty. */
export function splitCells(lines: readonly string[], delimiter: string, top = 0): Grid {
  const table = [...lines].fill("", 0, top);
  const isMarkdown = delimiter === "|" && (table[top]?.trimStart().startsWith("|") || isRule(table[top + 1] ?? ""));
  if (isMarkdown) return { rows: table.map(markdownCells) };
  const { data, errors } = Papa.parse<string[]>(strictlyQuoted(table.join("\n"), delimiter), {
    delimiter,
    newline: "\n",
  });
  const rows = data.map((cells) => (isRule(cells.filter((cell) => cell.trim()).join("|")) ? [] : cells));
  return { rows, unclosed: errors.find(({ type }) => type === "Quotes")?.row };
}

/** A line that only draws: under a header, or as a code fence. */
function isRule(line: string): boolean {
  const drawn = line.trim();
  return /^```\w*$/.test(drawn) || (/^[-=─━—:+| ]+$/.test(drawn) && /[-=─━—]{3}|[-:] *\| *[-:]|^\| *:?-/.test(drawn));
}

/** A line with no bar is the prose around the table. */
function markdownCells(line: string): string[] {
  if (!line.includes("|") || isRule(line)) return [];
  return line.split(/(?<!\\)\|/).map((cell) =>
    cell
      .trim()
      .replace(/^(\*\*|__|`)((?:(?!\1).)+)\1$/, "$2")
      .replaceAll(/\s*<br\s*\/?>\s*/gi, "\n")
      .replaceAll(/\\([|*_`])/g, "$1"),
  );
}

/** People type spaces around a quoted cell, and start an unquoted one with speech. CSV allows neither. */
function strictlyQuoted(text: string, delimiter: string): string {
  const rest = `[^\\n${delimiter}]`;
  const quoted = ` *("[^"]*(?:""[^"]*)*") *(?!${rest})`;
  // Cells that are copied between tabs are often not quoted at all, so there a lone quotation mark is just text.
  const speech = delimiter === "\t" ? ` *"${rest}*` : ` *"[^"\\n]*"${rest}*`;
  return text.replaceAll(
    new RegExp(`${quoted}|(${speech})|${rest}+`, "g"),
    (cell, inQuotes?: string, spoken?: string) => inQuotes ?? (spoken ? `"${spoken.replaceAll('"', '""')}"` : cell),
  );
}
