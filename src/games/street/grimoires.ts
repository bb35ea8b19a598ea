import { isItem, itemsOf, packEntries } from "../../core/items";
import { canObserve, loadDocument } from "../../core/lookup";
import { oldestFirst } from "../../core/originals";
import { openSheet } from "../../core/sheets/open";
import { paragraphs } from "../../core/text";
import { dice, type Dice, parseDice } from "../../dice/formula";
import type { Spell } from "./characters";
import { deny, say } from "./words";

export type Grimoire = Item.OfType<"streetGrimoire">;

interface Entry {
  title: string;
  paragraphs: string[];
}

export interface Catastrophes {
  dice: Dice;
  entryFor(total: number): Entry | undefined;
}

export function asGrimoire(document: unknown): Grimoire {
  return isItem(document, "streetGrimoire") ? document : deny("noGrimoire");
}

/** A grimoire that the GM has imported stands in for the compendium's, wherever that is named. */
function standInFor(uuid: string): Grimoire | undefined {
  if (!uuid.startsWith("Compendium.")) return undefined;
  return oldestFirst("streetGrimoire").find(({ _stats }) => _stats.compendiumSource === uuid);
}

export async function loadGrimoire(uuid: string): Promise<Grimoire | null> {
  const document = standInFor(uuid) ?? (await loadDocument(uuid));
  return isItem(document, "streetGrimoire") ? document : null;
}

/** The world's grimoires that this user may choose: those that are offered, and those that stand in for a compendium's. */
function worldChoices(): Grimoire[] {
  const standIns = new Set(packEntries("streetGrimoire").map(({ uuid }) => standInFor(uuid)));
  return oldestFirst("streetGrimoire").filter(
    (each) => each.testUserPermission(game.user, "OBSERVER") || standIns.has(each),
  );
}

/** The grimoires that this user may choose, in the world and in compendia. */
export async function availableGrimoires(): Promise<Grimoire[]> {
  const inPacks = await Promise.all(packEntries("streetGrimoire").map(({ uuid }) => loadGrimoire(uuid)));
  const grimoires = new Set([...worldChoices(), ...inPacks.filter((each) => each !== null)]);
  return [...grimoires].toSorted((a, b) => a.name.localeCompare(b.name));
}

/** Whether this is a grimoire that the user may choose, or a spell in one of those or in one that they carry. */
export function mayRead(uuid: string): boolean {
  const carried = game.actors.filter(canObserve).flatMap((actor) => itemsOf(actor, "streetGrimoire"));
  return [...worldChoices(), ...carried].some((each) => each.uuid === uuid || each.system.spells.includes(uuid));
}

/** The uuids of the spells and tables that the world's other grimoires use. */
export function linkedElsewhere({ uuid }: Grimoire): Set<string> {
  const others = oldestFirst("streetGrimoire").filter((each) => each.uuid !== uuid);
  return new Set(others.flatMap(({ system }) => [...system.spells, system.catastrophes]));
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
export function entriesIn(
  table: RollTable.Implementation,
): (Entry & { low: number; high: number; result: TableResult.Implementation })[] {
  const entries = table.results.map((result) => {
    const {
      name,
      description,
      range: [low, high],
    } = result;
    return {
      result,
      title: name ?? "",
      paragraphs: paragraphs(description ?? ""),
      low: Number(low),
      high: Number(high),
    };
  });
  return entries.toSorted((a, b) => a.low - b.low);
}
