// Cuts a copy of an actor or item loose from its original. It works on plain data, before Foundry sees it.
import * as v from "valibot";
import { gameOf } from "./game";
import { isRecord, isSame } from "./json";
import { type Data, splitUuid } from "./ledger/change";
import { createAll, findDocument, loadDocument } from "./lookup";
import { worldCopy } from "./welcome/world-copies";

const WithStatuses = v.object({ statuses: v.array(v.string()) });
const CARRIED_ITEM = /\bActor\.\w+\.Item\.(\w+)$/;

export function recordsIn(list: unknown): Data[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** A copy that is about to be stored, for its game to change in place. */
export class Copy {
  readonly system: Data;

  constructor(
    readonly source: Data,
    readonly uuid: string,
    /** The copy of the actor that it comes with. */
    readonly holder?: Copy,
  ) {
    this.system = isRecord(source.system) ? source.system : {};
  }

  /** Whether it will be in the sidebar, made by someone who may create other documents for it. */
  get mayHaveOwnDocuments(): boolean {
    return game.user.isGM && this.uuid.split(".").length === 2;
  }

  /** Sends fields back to their initial values. */
  forget(...keys: string[]): void {
    for (const key of keys) delete this.system[key];
  }

  dropStatus(id: string): void {
    const isIt = (effect: Data): boolean => v.is(WithStatuses, effect) && String(effect.statuses) === id;
    this.source.effects = recordsIn(this.source.effects).filter((effect) => !isIt(effect));
  }

  /** A link as the copy can hold it: to its own item in place of the original's, or "" if it leads nowhere. */
  async relinked(uuid: unknown): Promise<string> {
    if (typeof uuid !== "string") return "";
    const actor = this.holder ?? this;
    const id = CARRIED_ITEM.exec(uuid)?.[1];
    if (id && recordsIn(actor.source.items).some(({ _id }) => _id === id)) return `${actor.uuid}.Item.${id}`;
    return (await loadDocument(uuid)) ? uuid : "";
  }
}

async function cutLoose(copy: Copy): Promise<void> {
  const flags: unknown = foundry.utils.getProperty(copy.source, "flags.sorceries");
  if (isRecord(flags)) delete flags.stamps;
  await gameOf(String(copy.source.type))?.cutLoose(copy);
  for (const item of recordsIn(copy.source.items)) {
    await cutLoose(new Copy(item, `${copy.uuid}.Item.${String(item._id)}`, copy));
  }
}

type Given<Source> = Source | { toObject(): Source };

/** A document's source, or a clone of plain data. Either is ours to change. */
function plainData<Source extends object>(given: Given<Source>): Source {
  return "toObject" in given ? given.toObject() : foundry.utils.deepClone(given);
}

/** Data that someone has written out, as a macro does, has no history. Its links are meant. */
function hasHistory(source: object): boolean {
  const stats: unknown = foundry.utils.getProperty(source, "_stats");
  return (
    isRecord(stats) && ["createdTime", "duplicateSource", "compendiumSource", "exportSource"].some((key) => stats[key])
  );
}

/** The world's copy of a compendium's entry stands in for it. A duplicate of that copy must not. */
function forgetCompendium({ _stats: stats }: Data): void {
  if (!isRecord(stats) || typeof stats.duplicateSource !== "string") return;
  if (findDocument(stats.duplicateSource)) stats.compendiumSource = null;
}

/** Our compendia's characters name one another by id, so the world's first copy of one keeps its id and its links. */
function idAsFirstCopy({ _stats: stats }: Data): string | undefined {
  const uuid = isRecord(stats) && String(stats.compendiumSource);
  if (!uuid || !uuid.startsWith("Compendium.sorceries.") || worldCopy(uuid)) return undefined;
  const { id } = splitUuid(uuid);
  return game.actors.has(id) ? undefined : id;
}

/**
 * The data to create, with each copy cut loose, or `null` if none is a copy. Each has been given its id. A document
 * that keeps its own id is no copy: Undo and the starters put it back with its links.
 */
export async function withCopiesCutLoose<Source extends object>(
  documentName: "Actor" | "Item",
  given: readonly Given<Source>[] = [],
  { keepId, pack, parent }: { keepId?: boolean | null; pack?: string | null; parent?: { uuid: string } | null } = {},
): Promise<Source[] | null> {
  if (keepId || pack || !given.some(hasHistory)) return null;
  const sources = given.map((each) => plainData(each));
  for (const source of sources) {
    if (!isRecord(source)) continue;
    const readyId = documentName === "Actor" ? idAsFirstCopy(source) : undefined;
    const id = readyId ?? foundry.utils.randomID();
    Object.assign(source, { _id: id });
    if (readyId || !hasHistory(source)) continue;
    if (!parent) forgetCompendium(source);
    await cutLoose(new Copy(source, [parent?.uuid, documentName, id].filter(Boolean).join(".")));
  }
  return sources;
}

/** The same for tokens. One that is pasted beside its original brings what had happened to that one's actor. */
export async function withTwinsCutLoose<Source extends object>(
  given: readonly Given<Source>[] = [],
  { keepId, parent }: { keepId?: boolean | null; parent?: Scene.Implementation | null } = {},
): Promise<Source[] | null> {
  if (keepId || !parent) return null;
  const sources = given.map((each) => plainData(each));
  const originals = sources.map((source) => originalOf(source, parent));
  if (!originals.some(Boolean)) return null;
  for (const [index, source] of sources.entries()) {
    const [_id, actor] = [foundry.utils.randomID(), originals[index]?.actor];
    Object.assign(source, { _id });
    if (!actor || !isRecord(source) || !isRecord(source.delta)) continue;
    const copy = new Copy({ ...source.delta, type: actor.type }, `${parent.uuid}.Token.${_id}.Actor.${actor.id}`);
    await cutLoose(copy);
    const { type, ...changed } = copy.source;
    Object.assign(source.delta, changed);
  }
  return sources;
}

function originalOf(source: object, scene: Scene.Implementation): TokenDocument.Implementation | undefined {
  const ownData = (token: object): unknown[] =>
    ["actorId", "actorLink", "delta.system", "delta.items"].map((path) => foundry.utils.getProperty(token, path));
  const [, isLinked, system, items] = ownData(source);
  const hasOwnData = !isLinked && [system, items].some((each) => Object.keys(each ?? {}).length > 0);
  return hasOwnData ? scene.tokens.find((token) => isSame(ownData(token.toObject()), ownData(source))) : undefined;
}

/** What Import Data should write over a document. Its own export is a backup, which keeps its links. */
export async function importCutLoose(json: string, uuid: string): Promise<string> {
  const source: unknown = JSON.parse(json);
  const Backup = v.object({ worldId: v.literal(game.world.id), uuid: v.literal(uuid) });
  if (!isRecord(source) || v.is(Backup, foundry.utils.getProperty(source, "_stats.exportSource"))) return json;
  await cutLoose(new Copy(source, uuid));
  return JSON.stringify(source);
}

/** Duplicates documents for a copy to have as its own. Gives the new uuid for each old one. */
export async function duplicateAll(
  documentName: "Item" | "RollTable",
  originals: readonly { uuid: string; toObject(): object }[],
  changes: Data,
): Promise<Map<string, string>> {
  const made = originals.map((original) => ({ original, _id: foundry.utils.randomID() }));
  const sources = made.map(({ original, _id }) => foundry.utils.mergeObject(original.toObject(), { ...changes, _id }));
  await createAll(documentName, null, sources);
  return new Map(made.map(({ original, _id }) => [original.uuid, `${documentName}.${_id}`]));
}
