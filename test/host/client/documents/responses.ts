import { toPublicOperators } from "../../common/changes";
import { childrenOf, COLLECTIONS, type Source } from "../../common/hierarchy";
import { deepClone } from "../../common/objects";
import { applyWrite, indexEntry, type Step, type Written } from "../../common/protocol";
import { mistake } from "../../common/runtime";
import { guarded, Hooks } from "../core/hooks";
import { game, internal } from "../core/state";
import { loadEntry, type DocumentCollection } from "./collections";
import { addToIndex, type CompendiumCollection } from "./compendium";
import type { BaseDocument } from "./document";
import { descend } from "./uuid";

/** What every client does with a write that the server has accepted. */
export function applyWritten(written: Written): BaseDocument[] {
  const { action, documentName, parent, entries } = written;
  const root = rootCollection(written);
  const find = ([first, ...rest]: Step[]): BaseDocument | undefined => first && descend(root.get(first[1]), rest);
  const subjects = (): (BaseDocument | undefined)[] => entries.map(({ _id }) => find([...parent, [documentName, _id]]));

  const before = subjects();
  for (const replaced of action === "create" && written.userId === game.userId ? before : [])
    if (replaced) mistake(`creating ${replaced.uuid} has overwritten the document that had that id.`);
  changeSources(root._source, written);
  for (const id of parent[0] ? [parent[0][1]] : entries.map(({ _id }) => _id)) reload(root, id);
  if (written.pack && !parent.length && documentName !== "Folder") updateIndex(root as CompendiumCollection, written);
  if (!written.pack && root === game.actors)
    refreshDependents(parent[0] ? [parent[0][1]] : entries.map(({ _id }) => _id));

  const documents = action === "delete" ? before : subjects();
  announce(written, documents, find(parent));
  if (written.options.render !== false) (game.packs.get(written.pack) ?? root).render();
  return documents.filter((document) => !!document);
}

function rootCollection({ pack, parent, documentName }: Written): DocumentCollection {
  const name = parent[0]?.[0] ?? documentName;
  const compendium = game.packs.get(pack);
  if (compendium) return name === "Folder" ? compendium.folders : compendium;
  return name === "Setting" ? internal.storedSettings! : game.collections.get(name)!;
}

function changeSources(top: Source[], written: Written): void {
  let list = top;
  for (const [depth, [name, id]] of written.parent.entries()) {
    const source = list.find(({ _id }) => _id === id);
    // A compendium's document that this client has not loaded.
    if (!source) return;
    if (name === "Token") return void (source.delta = written.delta);
    list = childrenOf(source, written.parent[depth + 1]?.[0] ?? written.documentName);
  }
  applyWrite(list, deepClone(written));
}

function reload(collection: DocumentCollection, id: string): void {
  const index = collection._source.findLastIndex(({ _id }) => _id === id);
  if (index >= 0) return loadEntry(collection, index, collection.get(id));
  collection.delete(id);
  collection.invalidDocumentIds.delete(id);
}

function updateIndex(pack: CompendiumCollection, { action, entries }: Written): void {
  for (const entry of entries) {
    if (action === "delete") pack.index.delete(entry._id);
    else addToIndex(pack, indexEntry({ ...pack.index.get(entry._id), ...entry }));
  }
}

/** An unlinked token shows whatever it has not changed of its world actor. */
function refreshDependents(actorIds: string[]): void {
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    if (actorIds.includes(token.actorId ?? "")) token._onUpdateBaseActor();
  }
}

function announce(written: Written, documents: (BaseDocument | undefined)[], parent: BaseDocument | undefined): void {
  const { action, documentName, entries, userId } = written;
  const options = { ...written.options, action, parent: parent ?? null, pack: written.pack };
  const hook = `${action}${documentName}`;
  const data = entries.map((entry) => (action === "update" ? toPublicOperators(entry) : entry));
  for (const [index, document] of documents.entries()) {
    if (!document) continue;
    guarded(hook, () => {
      if (action === "create") document._onCreate(data[index]!, options, userId);
      else if (action === "update") document._onUpdate(data[index]!, options, userId);
      else document._onDelete(options, userId);
    });
    if (!written.options.isSideEffect)
      Hooks.callAll(hook, document, ...(action === "update" ? [data[index]] : []), options, userId);
  }

  const method = ({ create: "_onCreate", update: "_onUpdate", delete: "_onDelete" } as const)[action];
  const details = action === "delete" ? entries.map(({ _id }) => _id) : data;
  const event = [parent, COLLECTIONS[documentName], documents.filter(Boolean), details, options, userId];
  for (let ancestor: BaseDocument | null | undefined = parent; ancestor; ancestor = ancestor.parent) {
    const listener = ancestor;
    guarded(hook, () => listener[`${method}DescendantDocuments`](...event));
  }
}
