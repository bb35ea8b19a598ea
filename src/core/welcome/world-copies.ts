// The world's copies of what is in our compendia. Only the applier makes them, so none is made twice.
import * as v from "valibot";
import type { Game } from "../game";
import { isRecord } from "../json";
import { type Data, splitUuid } from "../ledger/change";
import { storedValue } from "../ledger/values";
import { type Changeable, createAll, findDocument, loadDocument } from "../lookup";
import { t } from "../text";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "sorceries.copied": string[];
  }
}

const LINK = /@UUID\[(Compendium\.sorceries\.[\w-]+\.(?:Actor|Item)\.\w+)\]/g;
const Entry = v.object({
  _id: v.string(),
  uuid: v.string(),
  name: v.string(),
  img: v.nullish(v.string()),
  type: v.optional(v.string(), ""),
});
export type PackEntry = v.InferOutput<typeof Entry>;

export function registerCopied(onChange: () => void): void {
  game.settings.register("sorceries", "copied", { scope: "world", config: false, type: Array, default: [], onChange });
}

/** The uuids of the ready characters that have been in this world. */
function everCopied(): string[] {
  return v.parse(v.fallback(v.array(v.string()), []), game.settings.get("sorceries", "copied"));
}

export function entriesIn(pack: string): PackEntry[] {
  const entries = v.parse(v.array(Entry), game.packs.get(`sorceries.${pack}`)?.index.contents ?? []);
  return entries.toSorted((a, b) => a.name.localeCompare(b.name));
}

/** An entry's uuid, and any that it had in earlier releases. */
function uuidsOf(uuid: string): string[] {
  const redirects = Object.entries(CONFIG.compendium.uuidRedirects);
  return [uuid, ...redirects.flatMap(([former, now]) => (now === uuid ? former : []))];
}

/** Whatever has this entry's id in the world. Two entries once shared an id, so it may be a copy of the other. */
function holderOfId(uuid: string): Changeable | null {
  const { documentName, id } = splitUuid(uuid);
  return findDocument(`${documentName}.${id}`);
}

/** The world's copy of a compendium entry, however it was imported. */
export function worldCopy(uuid: string): Changeable | undefined {
  const { parent, documentName, id } = splitUuid(uuid);
  const entry = game.packs.get(parent.replace("Compendium.", ""))?.index.get(id);
  const type: unknown = foundry.utils.getProperty(entry ?? {}, "type") ?? null;
  const uuids = uuidsOf(uuid);
  const documents = { Actor: game.actors, Item: game.items }[documentName] ?? game.journal;
  return (
    uuids.map(holderOfId).find((holder) => holder && storedValue(holder, "type") === type) ??
    documents.contents.find(({ _stats }) => uuids.includes(_stats.compendiumSource ?? ""))
  );
}

/** Whether one of a game's ready characters has been in the world, and the GM has deleted it. */
export function wasRemoved({ readyPack, starterPacks }: Game, { uuid }: PackEntry): boolean {
  if (worldCopy(uuid)) return false;
  if (everCopied().includes(uuid)) return true;
  // A world from 0.1.0 has no list. It copied all of them into a folder, but for one whose id was taken.
  const wasLoaded = [readyPack, ...starterPacks].flatMap(entriesIn).some((entry) => {
    const copy = worldCopy(entry.uuid);
    return copy !== undefined && splitUuid(copy.uuid).id === entry._id && storedValue(copy, "folder") !== null;
  });
  return wasLoaded && !uuidsOf(uuid).some(holderOfId);
}

/** Copies the ready characters that the world lacks, and remembers that it has had them. */
export async function copyReadyCharacters(owner: Game, { evenRemoved = false } = {}): Promise<void> {
  const entries = entriesIn(owner.readyPack);
  await copyMissing(owner, evenRemoved ? entries : entries.filter((entry) => !wasRemoved(owner, entry)));
  const copied = new Set([...everCopied(), ...entries.map(({ uuid }) => uuid)]);
  if (copied.size > everCopied().length) await game.settings.set("sorceries", "copied", [...copied]);
}

/** Copies whichever of one pack's entries the world lacks. */
export async function copyMissing(owner: Game, entries: readonly PackEntry[]): Promise<void> {
  const missing = entries.filter(({ uuid }) => !worldCopy(uuid));
  const sources = missing.map(async ({ uuid, _id }) => {
    const source = await sourceOf(uuid);
    const _stats = { ...(isRecord(source._stats) && source._stats), compendiumSource: uuid };
    // Ids are kept where they can be, since entries name one another by them.
    return { ...source, _stats, _id: holderOfId(uuid) ? foundry.utils.randomID() : _id };
  });
  if (missing[0]) await createInFolder(owner, splitUuid(missing[0].uuid).documentName, await Promise.all(sources));
}

/** Creates documents in a folder named for the game. */
export async function createInFolder({ id }: Game, documentName: string, sources: readonly Data[]): Promise<void> {
  const [name, type] = [t(`${id}.name`), v.parse(v.picklist(["Actor", "Item", "JournalEntry"]), documentName)];
  const folder =
    game.folders.find((each) => each.type === type && each.name === name) ?? (await Folder.create({ name, type }));
  await createAll(
    type,
    null,
    sources.map((source) => ({ ...source, folder: folder?.id })),
  );
}

/** An entry's data. A compendium's copy is locked, so its links lead to the world's. */
export async function sourceOf(uuid: string): Promise<Data> {
  const original = await loadDocument(uuid);
  const json = JSON.stringify(original instanceof foundry.abstract.Document && original.toObject());
  const inWorld = (_link: string, target: string): string => `@UUID[${worldCopy(target)?.uuid ?? target}]`;
  const source: unknown = JSON.parse(json.replaceAll(LINK, inWorld));
  return isRecord(source) ? source : {};
}
