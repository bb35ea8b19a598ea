// The world's copies of what is in our compendia. Only the applier makes them, so none is made twice.
import * as v from "valibot";
import {
  byName,
  type Change,
  create,
  type Data,
  type Doc,
  isRecord,
  localize,
  type NewSource,
  recordsIn,
  type Setting,
  splitUuid,
  storedValue,
  type Upkeep,
  valueAt,
} from "../../engine";
import type { FoundryGame } from "../games/games";
import { readSetting } from "../settings";
import { world } from "../world/world";
import { ENTRY_LINK, entryOfToken } from "./situations";

/** In the order in which they are made: a token needs its actor. */
const Copied = v.picklist(["Item", "Actor", "Scene", "JournalEntry"]);
const IndexEntry = v.object({
  _id: v.string(),
  uuid: v.string(),
  name: v.string(),
  img: v.nullish(v.string()),
  type: v.optional(v.string(), ""),
});
export type IndexEntry = v.InferOutput<typeof IndexEntry>;

export const COPIED: Setting<unknown> = { key: "copied", default: [] };

/** The uuids of the ready characters that have been in this world. */
function everCopied(): string[] {
  return v.parse(v.fallback(v.array(v.string()), []), readSetting(COPIED));
}

export function entriesIn(pack: string): IndexEntry[] {
  const entries = v.parse(v.array(IndexEntry), game.packs.get(`sorceries.${pack}`)?.index.contents ?? []);
  return entries.toSorted(byName);
}

/** An entry's uuid, and any that it had in earlier releases. */
function uuidsOf(uuid: string): string[] {
  const redirects = Object.entries(CONFIG.compendium.uuidRedirects);
  return [uuid, ...redirects.flatMap(([former, now]) => (now === uuid ? former : []))];
}

/** Whatever has this entry's id in the world. Two entries once shared an id, so it may be a copy of the other. */
function holderOfId(uuid: string): Doc | null {
  const { documentName, id } = splitUuid(uuid);
  return world.find(`${documentName}.${id}`);
}

/** The world's copy of a compendium entry, however it was imported. */
export function worldCopy(uuid: string): Doc | undefined {
  const { parent, documentName, id } = splitUuid(uuid);
  const entry = game.packs.get(parent.replace("Compendium.", ""))?.index.get(id);
  const type: unknown = foundry.utils.getProperty(entry ?? {}, "type") ?? null;
  const uuids = uuidsOf(uuid);
  const documents = world.all(v.parse(Copied, documentName));
  return (
    uuids.map(holderOfId).find((holder) => holder && storedValue(holder, "type") === type) ??
    documents.find((each) => uuids.includes(String(valueAt(each, "_stats.compendiumSource"))))
  );
}

/** Whether one of a game's ready characters has been in the world, and the GM has deleted it. */
export function wasRemoved({ readyPack, starterPacks }: FoundryGame, { uuid }: IndexEntry): boolean {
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
export async function readyCharacterCopies(owner: FoundryGame, { evenRemoved = false } = {}): Promise<Upkeep[]> {
  const entries = entriesIn(owner.readyPack);
  const copies = await missingCopies(
    owner,
    entries.filter((entry) => evenRemoved || !wasRemoved(owner, entry)).map(({ uuid }) => uuid),
  );
  const copied = new Set([...everCopied(), ...entries.map(({ uuid }) => uuid)]);
  return copied.size > everCopied().length
    ? [...copies, { kind: "setting", key: COPIED.key, to: [...copied] }]
    : copies;
}

/** Copies whichever of these entries the world lacks. */
export async function missingCopies(owner: FoundryGame, uuids: readonly string[]): Promise<Change[]> {
  const missing = uuids.filter((uuid) => !worldCopy(uuid));
  // Ids are kept where they can be, since entries name one another by them.
  const ids = new Map(missing.map((uuid) => [uuid, holderOfId(uuid) ? world.newId() : splitUuid(uuid).id]));
  const copyOf: CopyOf = (uuid) =>
    ids.has(uuid) ? `${splitUuid(uuid).documentName}.${ids.get(uuid)}` : worldCopy(uuid)?.uuid;

  const changes: Change[] = [];
  for (const type of Copied.options) {
    const ofType = [...ids].filter(([uuid]) => splitUuid(uuid).documentName === type);
    const sources = ofType.map(async ([uuid, _id]) => {
      const source = await sourceOf(uuid, copyOf);
      const _stats = { ...(isRecord(source._stats) && source._stats), compendiumSource: uuid };
      return { ...source, name: String(source.name), _stats, _id };
    });
    if (sources.length > 0) changes.push(...createInFolder(owner, type, await Promise.all(sources)));
  }
  return changes;
}

/** Creates documents in the game's folder, whatever it has been renamed to. */
export function createInFolder(
  { id }: FoundryGame,
  type: v.InferOutput<typeof Copied>,
  sources: readonly (NewSource & { _id: string })[],
): Change[] {
  const name = localize(`${id}.name`);
  const folders = world.all("Folder").filter((each) => each.type === type);
  // A folder from 0.1.0 has no flag.
  const existing =
    folders.find((each) => storedValue(each, "flags.sorceries.game") === id) ??
    folders.find((each) => each.name === name);
  const folder = existing?.id ?? world.newId();
  const made = sources.map((source) => create(type, null, source._id, { ...source, folder }));
  const flags = { sorceries: { game: id } };
  return existing ? made : [create("Folder", null, folder, { name, type, flags }), ...made];
}

/** The uuid in the world of an entry's copy. */
type CopyOf = (uuid: string) => string | undefined;

/** An entry's data. A compendium's copy is locked, so its links and tokens lead to the world's. */
export async function sourceOf(uuid: string, copyOf: CopyOf = (each) => worldCopy(each)?.uuid): Promise<Data> {
  const original = await world.load(uuid);
  const json = JSON.stringify(original?.toObject() ?? {});
  const inWorld = (_link: string, target: string): string => `@UUID[${copyOf(target) ?? target}`;
  const source: unknown = JSON.parse(json.replaceAll(ENTRY_LINK, inWorld));
  if (!isRecord(source)) return {};
  seatTokens(source, copyOf);
  return source;
}

/** Gives the tokens in a scene's data the world's actors, in place of the compendium's. */
export function seatTokens(scene: Data, copyOf: CopyOf): void {
  for (const token of recordsIn(scene.tokens)) {
    const [entry, flags] = [entryOfToken(token), valueAt(token, "flags.sorceries")];
    if (!entry || !isRecord(flags)) continue;
    token.actorId = splitUuid(copyOf(entry) ?? entry).id;
    delete flags.actor;
  }
}
