import { unwrap } from "../../common/fields/simple";
import { guess } from "../../common/guesses";
import { COLLECTIONS, embeddedIn, walkSources, type DocumentName, type Source } from "../../common/hierarchy";
import { DataModel, migrateInPlace, planUpdate, reportUnknownKey } from "../../common/model";
import {
  deepClone,
  expandObject,
  getProperty,
  isEmpty,
  isPlain,
  mergeObject,
  setProperty,
  text,
  type Data,
} from "../../common/objects";
import type { Action, Step, Written } from "../../common/protocol";
import { runtime } from "../../common/runtime";
import { randomID } from "../../common/utils";
import { CONFIG } from "../core/config";
import { connection } from "../core/connection";
import { cleanHTML } from "../core/dom";
import { Hooks } from "../core/hooks";
import { game, ui } from "../core/state";
import type { BaseDocument } from "./document";
import { applyWritten } from "./responses";
import { descend } from "./uuid";

// What the requesting client does before a write.

export interface Operation extends Data {
  parent?: BaseDocument | null;
  pack?: string | null;
  keepId?: boolean;
  keepEmbeddedIds?: boolean;
  diff?: boolean;
  recursive?: boolean;
  render?: boolean;
  renderSheet?: boolean;
  noHook?: boolean;
  deleteAll?: boolean;
}

type DocumentClass = typeof BaseDocument;

export async function createDocuments(
  cls: DocumentClass,
  data: object[],
  operation: Operation,
): Promise<BaseDocument[]> {
  const options = { render: true, renderSheet: false, ...operation };
  const entries: Source[] = [];
  for (const given of data) {
    const source = expandObject(deepClone(unwrap(given) as Data));
    if (!options.keepId) delete source._id;
    const document = attempt(() => construct(cls, deepClone(source), options));
    if (!document || (await document._preCreate(source, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${cls.documentName}`, document, source, options, game.userId))
      continue;
    const entry = { ...document.toObject(), _id: document.id ?? randomID() };
    walkSources(cls.documentName, entry, (name, inner) => {
      sanitize(name, inner.type, inner);
      if (inner !== entry && options.keepEmbeddedIds === false) inner._id = randomID();
    });
    entries.push(entry);
    // v14 cleans the caller's own object.
    if (runtime.generation >= 14 && isPlain(given)) mergeObject(given, document.toObject());
  }
  // Where no scene is active, Foundry activates the first that is made (its issues 12630 and 12642).
  const wakesScene = cls.documentName === "Scene" && !options.pack && !game.scenes.active;
  if (wakesScene && entries[0] && !entries.some(({ active }) => active)) entries[0].active = true;
  spoil(data);
  return send("create", cls, entries, options);
}

export async function updateDocuments(
  cls: DocumentClass,
  updates: Data[],
  operation: Operation,
): Promise<BaseDocument[]> {
  const options = { diff: true, recursive: true, render: true, ...operation };
  const entries: Source[] = [];
  for (const update of updates) {
    const changes = expandObject(unwrap(update) as Data);
    if (!changes._id) throw new Error("You must provide an _id for every object in the update data Array.");
    const document = await locate(cls, text(changes._id), options);
    migrateChanges(document, changes);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${cls.documentName}`, document, changes, options, game.userId))
      continue;
    const entry = attempt(() => cleanChanges(document, changes, options));
    if (entry && !isEmpty(entry)) entries.push({ ...entry, _id: document.id });
  }
  spoil(updates);
  return send("update", cls, entries, options);
}

export async function deleteDocuments(
  cls: DocumentClass,
  ids: string[],
  operation: Operation,
): Promise<BaseDocument[]> {
  const options = { render: true, ...operation };
  const entries: Source[] = [];
  const everything = (): string[] => {
    if (options.parent) return [...options.parent.getEmbeddedCollection(cls.documentName).keys()];
    return [...(game.packs.get(options.pack)?.index ?? game.collections.get(cls.documentName)!).keys()];
  };
  for (const id of options.deleteAll ? everything() : ids) {
    const document = await locate(cls, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${cls.documentName}`, document, options, game.userId))
      entries.push({ _id: id });
  }
  spoil(ids);
  return send("delete", cls, entries, options);
}

/** v14's batch. It is no transaction: a late failure leaves the earlier steps written. */
export async function modifyBatch(
  operations: (Operation & { action: Action; documentName: DocumentName })[],
): Promise<BaseDocument[][]> {
  const results: BaseDocument[][] = [];
  for (const { action, documentName, data, updates, ids, ...options } of operations) {
    const cls = CONFIG[documentName].documentClass;
    if (action === "create") results.push(await cls.createDocuments(data as Data[], options));
    else if (action === "update") results.push(await cls.updateDocuments(updates as Data[], options));
    else results.push(await cls.deleteDocuments(ids as string[], options));
  }
  return results;
}

function attempt<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    ui.notifications.error(error as Error);
    if (guess("badDataResolves")) return undefined;
    throw error;
  }
}

/** Empties what a caller has passed, at every depth, so that nobody can go on using it. */
function spoil(given: unknown): void {
  if (guess("argumentsSurvive") || !(Array.isArray(given) || isPlain(given))) return;
  for (const [key, value] of Object.entries(given)) {
    spoil(value);
    Reflect.deleteProperty(given, key);
  }
  if (Array.isArray(given)) given.length = 0;
}

function construct(cls: DocumentClass, source: Data, { parent, pack }: Operation): BaseDocument {
  walkSources(cls.documentName, source, (name, inner) => {
    const model = CONFIG[name].documentClass;
    if (!(inner instanceof DataModel))
      model.cleanData(migrateInPlace(model, inner), { onUnknown: reportUnknownKey(model) });
  });
  const document = new cls(source, { parent, pack });
  const broken = Object.values(document.collections).find((children) => children.invalidDocumentIds.size);
  if (broken) throw new Error(`${document.name} holds an invalid ${broken.documentClass.documentName}.`);
  return document;
}

async function locate(cls: DocumentClass, id: string, { parent, pack }: Operation): Promise<BaseDocument> {
  const compendium = parent ? undefined : game.packs.get(pack, { strict: !!pack });
  if (compendium && cls.documentName !== "Folder") await compendium.getDocument(id);
  const collection =
    (cls.documentName === "Folder" && compendium?.folders) || compendium || game.collections.get(cls.documentName);
  const document = parent ? descend(parent, [[cls.documentName, id]], true) : collection?.get(id, { invalid: true });
  if (!document) throw new Error(`${cls.documentName} "${id}" does not exist!`);
  return document;
}

/** `migrateData` is given updates too, with the type that it needs to find the model. */
function migrateChanges(document: BaseDocument, changes: Data): void {
  const lendType = "type" in document._source && !("type" in changes);
  if (lendType) changes.type = document._source.type;
  migrateInPlace(document.constructor as DocumentClass, changes);
  if (lendType && changes.type === document._source.type) delete changes.type;
}

function cleanChanges(document: BaseDocument, requested: Data, options: Operation): Data {
  const { _id, ...changes } = planUpdate(document, requested, options).changes;
  const retyped = "type" in changes && changes.type !== document.type && document.schema.has("system");
  if (retyped && !("==system" in changes)) throw new Error("A type can be changed only if system is replaced too.");
  for (const name of embeddedIn(document.documentName)) {
    const key = COLLECTIONS[name];
    if (!(key in changes)) continue;
    const children = document.getEmbeddedCollection(name);
    changes[key] = (requested[key] as Data[]).map((entry) => {
      const child = children.get(entry._id as string, { invalid: true });
      if (child) return { ...cleanChanges(child, entry, options), _id: child.id };
      return construct(
        children.documentClass,
        { ...entry, _id: entry._id ?? randomID() },
        { parent: document },
      ).toObject();
    });
  }
  sanitize(document.documentName, document.type, changes);
  return changes;
}

const CORE_HTML: Partial<Record<DocumentName, string[]>> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

/** Only the fields that the manifest lists as HTML are sanitised. */
function sanitize(name: DocumentName, type: unknown, data: Data): void {
  const declared = game.system.documentTypes[name]?.[text(type)]?.htmlFields ?? [];
  for (const path of [
    ...(CORE_HTML[name] ?? []),
    ...declared.flatMap((field) => [`system.${field}`, `==system.${field}`]),
  ]) {
    const html = getProperty(data, path);
    if (typeof html === "string" && html.includes("<")) setProperty(data, path, cleanHTML(html));
  }
}

async function send(
  action: Action,
  cls: DocumentClass,
  entries: Source[],
  operation: Operation,
): Promise<BaseDocument[]> {
  if (!entries.length) return [];
  const { parent: owner, pack = owner?.pack ?? null, ...options } = operation;
  const parent: Step[] = [];
  for (let link = owner; link; link = link.parent) parent.unshift([link.documentName, link.id]);
  const write = { action, documentName: cls.documentName, parent, pack, entries, options };
  try {
    return await connection.request({ type: "write", write }, (written) => applyWritten(written as Written));
  } catch (error) {
    ui.notifications.error(error as Error);
    if (guess("refusalRejects")) throw error;
    return [];
  }
}
