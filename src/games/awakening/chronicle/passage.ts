// The HTML of the chronicle's pages.
import { asRichText, escapeHtml, type Row, withoutInlineRolls } from "../../../engine";

export interface PassageDraw {
  id: string;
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
  const labelled = rows.map((row) => `<p><strong>${escapeHtml(row.label)}</strong> ${withBreaks(row.text)}</p>`);
  const table =
    draws.length > 0 ? ["  <table>", "    <tbody>", ...draws.flatMap(drawRow), "    </tbody>", "  </table>"] : [];
  return [asRichText(text), withoutInlineRolls([labelled.join(""), ...table].join("\n"))].join("\n").trim();
}

/** A page with one draw's row brought up to date. If an editor has taken its mark off, the draw is added at the end. */
export function withDraw(html: string, draw: PassageDraw): string {
  const start = html.indexOf(rowStart(draw));
  const end = html.indexOf(ROW_END, start);
  if (start < 0 || end < 0) return draw.note ? `${html}\n${passageHtml({ draws: [draw] })}` : html;
  const row = withoutInlineRolls(drawRow(draw).join("\n").trim());
  return html.slice(0, start) + row + html.slice(end + ROW_END.length);
}

const ROW_END = "</tr>";

function rowStart({ id }: PassageDraw): string {
  return `<tr data-draw="${escapeHtml(id)}">`;
}

function drawRow(draw: PassageDraw): string[] {
  const { label, note, cards } = draw;
  const pictures = cards.map(({ img }) => `<img src="${escapeHtml(img)}" alt="" width="48" /> `).join("");
  const names = cards.map(({ name }) => escapeHtml(name)).join("; ");
  const reading = note ? `<p>${withBreaks(note)}</p>` : "";
  return [
    `        ${rowStart(draw)}`,
    `          <td>${pictures}</td>`,
    `          <td><p><strong>${escapeHtml(label)}</strong></p><p><em>${names}</em></p>${reading}</td>`,
    `        ${ROW_END}`,
  ];
}

function withBreaks(text: string): string {
  return escapeHtml(text).replaceAll(/\r?\n/g, "<br>");
}
