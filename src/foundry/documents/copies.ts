// Cuts a copy of an actor or item loose from its original. It works on plain data, before Foundry sees it.
import * as v from "valibot";
import { type Data, isRecord, isSame, splitUuid } from "../../engine";
import { Copy } from "../copy";
import { foundryGameOf } from "../games/games";
import { migrateSystem, modelOf } from "../models/migrate";
import { worldCopy } from "../starters/world-copies";
import { world } from "../world/world";

function migrateAs(type: string, system: Data): void {
  const model = modelOf(type);
  if (model) migrateSystem(model, system);
}

export async function cutLoose(copy: Copy): Promise<void> {
  const flags: unknown = foundry.utils.getProperty(copy.source, "flags.sorceries");
  // A copy of one of a crowd is an NPC in its own right.
  if (isRecord(flags))
    for (const key of ["stamps", "crowdFight", "crowdHanded", "crowdOf", "crowdNumber", "loot"]) delete flags[key];
  const type = String(copy.source.type);
  // An exported file comes here before any model has seen it.
  if (!copy.planner && "schemaVersion" in copy.system) migrateAs(type, copy.system);
  await foundryGameOf(type)?.cutLoose?.(copy);
  copy.forget("conditions", "fired");
  for (const item of copy.items) await cutLoose(item);
}

type Given<Source> = Source | { toObject(): Source };

/** A document's source, or a clone of plain data. Either is ours to change. */
export function plainData<Source extends object>(given: Given<Source>): Source {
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
  if (world.find(stats.duplicateSource)) stats.compendiumSource = null;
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
