// A sheet is printed from a frame of its own, which none of Foundry's styles reach.
import { escapeHtml, formatNumber, locale, localize, localizeIfAny, paragraphs } from "../../engine";
import { renderTemplate, world } from "../../foundry";
import type { ConditionsView } from "../conditions/view";
import type { BelongingsView } from "./belongings";
import type { GrowthView } from "./growth";
import type { PrintSection, PrintView } from "./print-view";

const FRAME_ID = "sorceries-print";
const GROWTH_LINES = 8;

/** What every actor's sheet has. */
export interface SharedViews {
  belongings: BelongingsView;
  conditions: ConditionsView;
  growth: GrowthView;
}

/** A game's sections, and then those that every sheet has. */
export function withSharedSections(
  own: PrintView,
  { belongings, conditions, growth }: SharedViews,
  notesHtml: string,
): PrintView {
  const valuesOf = (number: { label: string; value: number } | undefined): PrintSection["values"] =>
    number && [{ label: number.label, value: formatNumber(number.value) }];
  const shared: PrintSection[] = [
    {
      title: localize("things.gear"),
      values: valuesOf(belongings.purse),
      entries: own.hasOwnGear ? [] : belongings.gear,
    },
    {
      title: localize("conditions.title"),
      entries: conditions.rows.map(({ name, left, summary }) => ({ name, tags: left ? [left] : [], summary })),
    },
    {
      title: localize("growth.title"),
      values: valuesOf(growth.points),
      rows: growth.log.slice(0, GROWTH_LINES).map(({ date, text }) => ({ label: date, text })),
    },
    { title: localize("sheet.notes"), paragraphs: paragraphs(world.plainText(notesHtml)) },
  ];
  return { ...own, sections: [...own.sections, ...shared] };
}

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

export async function printSheet(name: string, look: string, { subtitle, sections }: PrintView): Promise<void> {
  const gameName = localizeIfAny(`${look}.name`)[0];
  const context = { name, subtitle, gameName, sections: sections.flatMap(sectionView) };
  const body = await renderTemplate("core/print", context);
  const frame = Object.assign(document.createElement("iframe"), { id: FRAME_ID, title: name, tabIndex: -1 });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.ariaHidden = "true";
  frame.srcdoc = [
    `<!doctype html><html lang="${escapeHtml(locale())}"><head><title>${escapeHtml(name)}</title>`,
    `<link rel="stylesheet" href="systems/sorceries/sorceries.css"><style>@page { margin: 12mm }</style></head>`,
    `<body class="sorceries ${escapeHtml(look)} printed">${body}</body></html>`,
  ].join("");
  // The last one is kept until now, since some browsers go on reading it after `print` returns.
  document.getElementById(FRAME_ID)?.remove();
  await new Promise((loaded) => {
    frame.addEventListener("load", loaded, { once: true });
    document.body.append(frame);
  });
  // Fonts are asked for only once the page has been laid out.
  frame.contentDocument?.body.getBoundingClientRect();
  await frame.contentDocument?.fonts.ready;
  frame.contentWindow?.print();
}
