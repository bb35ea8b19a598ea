// A sheet is printed from a frame of its own, which none of Foundry's styles reach.
import { escapeHtml, locale, localizeIfAny } from "../../engine";
import { renderTemplate } from "../../foundry";
import type { PrintSection, PrintView } from "./print-view";

const FRAME_ID = "sorceries-print";

function sectionView({
  title,
  scores = [],
  values = [],
  rows = [],
  entries = [],
  paragraphs: lines = [],
}: PrintSection): object[] {
  const view = {
    scores: scores.map(({ boxes = 0, ticked = 0, ...score }) => ({
      ...score,
      boxes: Array.from({ length: boxes }, (_, place) => place < ticked),
    })),
    values,
    rows: rows.filter(({ text }) => text),
    entries,
    paragraphs: lines.filter(Boolean),
  };
  return Object.values(view).some(({ length }) => length > 0) ? [{ ...view, title, isWide: scores.length > 0 }] : [];
}

/** `page` is the browser's document that the user is looking at, which for a detached sheet is not Foundry's. */
export async function printPage(
  page: Document,
  name: string,
  look: string,
  { subtitle, sections }: PrintView,
): Promise<void> {
  // Foundry's own address carries any route prefix.
  const styles = escapeHtml(new URL("systems/sorceries/sorceries.css", document.baseURI).href);
  const gameName = localizeIfAny(`${look}.name`)[0];
  const context = { name, subtitle, gameName, sections: sections.flatMap(sectionView) };
  const body = await renderTemplate("core/print", context);
  const frame = Object.assign(page.createElement("iframe"), { id: FRAME_ID, title: name, tabIndex: -1 });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.ariaHidden = "true";
  frame.srcdoc = [
    `<!doctype html><html lang="${escapeHtml(locale())}"><head><title>${escapeHtml(name)}</title>`,
    `<link rel="stylesheet" href="${styles}"><style>@page { margin: 12mm }</style></head>`,
    `<body class="sorceries ${escapeHtml(look)} printed">${body}</body></html>`,
  ].join("");
  // The last one is kept until now, since some browsers go on reading it after `print` returns.
  page.getElementById(FRAME_ID)?.remove();
  await new Promise((loaded) => {
    frame.addEventListener("load", loaded, { once: true });
    page.body.append(frame);
  });
  // Fonts are asked for only once the page has been laid out.
  frame.contentDocument?.body.getBoundingClientRect();
  await frame.contentDocument?.fonts.ready;
  frame.contentWindow?.print();
}
