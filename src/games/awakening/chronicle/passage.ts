// The HTML of the chronicle's pages.
import { escapeHtml, type Row, withoutInlineRolls } from "../../../engine";
import { typedLines } from "../strings";

interface PassageDraw {
  label: string;
  note: string;
  cards: { name: string; img: string }[];
}

/** What a page says, all of it in plain text. */
export interface Passage {
  text?: string;
  rows?: Row[];
  draws?: PassageDraw[];
}

export function passageHtml({ text = "", rows = [], draws = [] }: Passage): string {
  const prose = (typedLines(text) ?? []).map((line) => `<p>${escapeHtml(line)}</p>`);
  const labelled = rows.map((row) => `<p><strong>${escapeHtml(row.label)}</strong> ${withBreaks(row.text)}</p>`);
  const table =
    draws.length > 0 ? ["  <table>", "    <tbody>", ...draws.flatMap(drawRow), "    </tbody>", "  </table>"] : [];
  return withoutInlineRolls([prose.join(""), labelled.join(""), ...table].join("\n").trim());
}

function drawRow({ label, note, cards }: PassageDraw): string[] {
  const pictures = cards.map(({ img }) => `<img src="${escapeHtml(img)}" alt="" width="48" /> `).join("");
  const names = cards.map(({ name }) => escapeHtml(name)).join("; ");
  const reading = note ? `<p>${withBreaks(note)}</p>` : "";
  return [
    "        <tr>",
    `          <td>${pictures}</td>`,
    `          <td><p><strong>${escapeHtml(label)}</strong></p><p><em>${names}</em></p>${reading}</td>`,
    "        </tr>",
  ];
}

function withBreaks(text: string): string {
  return escapeHtml(text).replaceAll(/\r?\n/g, "<br>");
}
