// The story's journal, which everyone reads, and the one beside it for GMs alone.
import { type Change, create, type Upkeep } from "../changes/change";
import type { Data } from "../data/json";
import { setValueAt } from "../data/paths";
import { rulesWithId } from "../games/registry";
import { asRichText, escapeHtml, withoutInlineRolls } from "../text/html";
import { localize } from "../text/localize";
import { type JournalDoc, OWNERSHIP, type Ref } from "../world/documents";
import { SORT_STEP } from "../world/items";
import { findDoc } from "../world/lookup";
import { refTo, splitUuid } from "../world/uuid";
import { numberAt } from "../world/values";
import type { World } from "../world/world";
import { ACCOUNTS, type Deed, HEADINGS, type PageKind, type Telling, TOLD, untold } from "./deeds";

export const SECRETS = refTo<JournalDoc>("JournalEntry.sorceriesSecrets");

export function chronicleOf(gameId: string): Ref<JournalDoc> {
  return refTo<JournalDoc>(`JournalEntry.${rulesWithId(gameId)?.chronicle?.id ?? "sorceriesRecord0"}`);
}

function missingJournal(world: World, { uuid }: Ref<JournalDoc>, name: string, rights: number): Change[] {
  const source = { name, ownership: { default: rights } };
  return world.find(uuid) ? [] : [create("JournalEntry", null, splitUuid(uuid).id, source)];
}

/** It is made on first use, and again if it has been deleted. */
export function missingChronicle(world: World, gameId: string): Change[] {
  return missingJournal(world, chronicleOf(gameId), localize("chronicle.name"), OWNERSHIP.OBSERVER);
}

/** The `prerequisites` of an action that calls `writeChronicle`. */
export function missingJournals(world: World, gameId: string, secrets = ""): Upkeep[] {
  const needsSecrets =
    !world.find(SECRETS.uuid) && (secrets !== "" || untold(world).some(({ secret }) => secret.length > 0));
  return [
    ...missingChronicle(world, gameId),
    ...(needsSecrets ? missingJournal(world, SECRETS, localize("chronicle.secrets"), OWNERSHIP.NONE) : []),
  ];
}

/** The lines of each kind that has any. Those that say the same are counted. */
export function deedsByKind(deeds: readonly Deed[]): { label: string; lines: string[] }[] {
  return HEADINGS.flatMap((kind) => {
    const counts = new Map<string, number>();
    for (const deed of deeds) if (deed.kind === kind) counts.set(deed.text, (counts.get(deed.text) ?? 0) + 1);
    const lines = [...counts].map(([text, count]) => (count > 1 ? localize("chronicle.times", { text, count }) : text));
    return lines.length > 0 ? [{ label: localize(`chronicle.kinds.${kind}`), lines }] : [];
  });
}

export function deedsOf(tellings: readonly Telling[], part: PageKind): Deed[] {
  return tellings.flatMap((telling) => telling[part]);
}

function deedsHtml(deeds: readonly Deed[]): string {
  const sections = deedsByKind(deeds).map(({ label, lines }) => {
    const items = lines.map((line) => `<li>${escapeHtml(line)}</li>`);
    return `<h2>${escapeHtml(label)}</h2><ul>${items.join("")}</ul>`;
  });
  return withoutInlineRolls(sections.join(""));
}

function nextSortIn(world: World, { uuid }: Ref<JournalDoc>): number {
  const pages = findDoc(world, "JournalEntry", uuid)?.pages.contents ?? [];
  return Math.max(0, ...pages.map((page) => numberAt(page, "sort"))) + SORT_STEP;
}

export interface ChroniclePage {
  gameId: string;
  name: string;
  /** What stands above the deeds. */
  html: string;
  /** Plain text for the GMs' page. */
  secrets?: string;
  /** More of the page's data, by path, such as its `sort` or a flag. */
  values?: Data;
}

/** A page of all that is untold, and another for the GMs if any of it is a secret. */
export function writeChronicle(world: World, page: ChroniclePage, tellings = untold(world)): Change[] {
  const { gameId, name, html, secrets = "", values } = page;
  const journal = chronicleOf(gameId);
  const sort = rulesWithId(gameId)?.chronicle?.nextSort(world) ?? nextSortIn(world, journal);
  const open = { name, type: "text", sort, text: { content: html + deedsHtml(deedsOf(tellings, "open")) } };
  const accounts = (part: PageKind): Data[] =>
    tellings.map(({ id, revision, landed, stands }) => ({ id, revision, landed, [part]: stands[part] }));
  const more = { [TOLD]: tellings.map(({ id }) => id), [ACCOUNTS]: accounts("open"), ...values };
  for (const [path, value] of Object.entries(more)) setValueAt(open, path, value);

  const content = asRichText(secrets) + deedsHtml(deedsOf(tellings, "secret"));
  const ownership = { default: OWNERSHIP.NONE };
  const hidden = { name, type: "text", sort: nextSortIn(world, SECRETS), text: { content }, ownership };
  setValueAt(hidden, ACCOUNTS, accounts("secret"));
  return [
    create("JournalEntryPage", journal, world.newId(), open),
    ...(content ? [{ ...create("JournalEntryPage", SECRETS, world.newId(), hidden), secret: true } as const] : []),
  ];
}
