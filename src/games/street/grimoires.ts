import { isItem, packEntries } from "../../core/items";
import { loadDocument } from "../../core/lookup";
import { openSheet } from "../../core/sheets/open";
import { paragraphs } from "../../core/text";
import { dice, type Dice, parseDice } from "../../dice/formula";
import type { Spell } from "./characters";
import { say } from "./words";

export type Grimoire = Item.OfType<"streetGrimoire">;

interface Entry {
  title: string;
  paragraphs: string[];
}

export interface Catastrophes {
  dice: Dice;
  entryFor(total: number): Entry | undefined;
}

export async function loadGrimoire(uuid: string): Promise<Grimoire | null> {
  const document = await loadDocument(uuid);
  return isItem(document, "streetGrimoire") ? document : null;
}

/** The grimoires that this user may read, in the world and in compendia. */
export async function availableGrimoires(): Promise<Grimoire[]> {
  const inWorld = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  // A grimoire that the GM has imported stands in for its original.
  const imported = new Set(inWorld.map((item) => item._stats.compendiumSource));
  const inPacks = packEntries("streetGrimoire").filter(({ uuid }) => !imported.has(uuid));
  const documents = [...inWorld, ...(await Promise.all(inPacks.map(({ uuid }) => loadDocument(uuid))))];
  return documents.filter((each) => isItem(each, "streetGrimoire")).toSorted((a, b) => a.name.localeCompare(b.name));
}

/** A blank one for the GM to fill, which players can choose. */
export async function newGrimoire(): Promise<void> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  await openSheet(await Item.implementation.create({ name: say("tools.grimoire"), type: "streetGrimoire", ownership }));
}

/** The spells of a grimoire that still exist. */
export async function spellsIn(grimoire: Grimoire): Promise<Spell[]> {
  const documents = await Promise.all([...new Set(grimoire.system.spells)].map(loadDocument));
  return documents.filter((document) => isItem(document, "streetSpell"));
}

export async function catastrophesOf(grimoire: Grimoire): Promise<Catastrophes | null> {
  const table = await loadDocument(grimoire.system.catastrophes);
  return table instanceof RollTable ? readCatastrophes(table) : null;
}

/** `null` if the table is empty, or its formula is more than a sum of dice. */
export function readCatastrophes(table: RollTable.Implementation): Catastrophes | null {
  const entries = entriesIn(table);
  const highest = Math.max(0, ...entries.map(({ high }) => high));
  const rolled = table.formula ? parseDice(table.formula) : dice(1, highest);
  if (!rolled || highest < 1) return null;
  return {
    dice: rolled,
    entryFor(total) {
      const entry = entries.find(({ low, high }) => low <= total && total <= high);
      return entry && { title: entry.title, paragraphs: entry.paragraphs };
    },
  };
}

/** A table's rows as plain text, lowest first. */
export function entriesIn(table: RollTable.Implementation): (Entry & { low: number; high: number })[] {
  const entries = table.results.map(({ name, description, range: [low, high] }) => {
    return { title: name ?? "", paragraphs: paragraphs(description ?? ""), low: Number(low), high: Number(high) };
  });
  return entries.toSorted((a, b) => a.low - b.low);
}
