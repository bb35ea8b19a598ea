import { ownershipLevel } from "../../common/access";
import { ForcedDeletion } from "../../common/changes";
import { LEVELS } from "../../common/constants";
import { guess } from "../../common/guesses";
import { COLLECTIONS, embeddedIn, type DocumentName } from "../../common/hierarchy";
import { DataModel, type ModelContext } from "../../common/model";
import { getProperty, isPlain, type Data } from "../../common/objects";
import { runtime } from "../../common/runtime";
import { CONFIG } from "../core/config";
import { game } from "../core/state";
import type { EmbeddedCollection } from "./collections";
import type { BaseDocument } from "./document";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./requests";
import type { User } from "./user";

export type Level = number | keyof typeof LEVELS;

/** The half of a document that is about storage: identity, ownership, flags and writes. */
export class Document extends DataModel {
  declare readonly parent: BaseDocument | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare _id: string;
  declare flags: Data;
  declare _stats: Data;

  static get documentName(): DocumentName {
    return this.metadata.name;
  }
  static metadata: { name: DocumentName; collection: string; label: string; embedded: Record<string, string> };

  static get collectionName(): string {
    return this.metadata.collection;
  }
  static get implementation(): typeof BaseDocument {
    return CONFIG[this.documentName].documentClass;
  }
  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }
  static get hasTypeData(): boolean {
    return this.schema.has("system");
  }

  static get(id: string): BaseDocument | null {
    return game.collections?.get(this.documentName)?.get(id) ?? null;
  }

  static createDocuments(data: object[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return updateDocuments(this.implementation, updates, operation);
  }
  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }
  static async create(data: object, operation: Operation = {}): Promise<BaseDocument | BaseDocument[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  override _configure({ pack }: ModelContext): void {
    Object.defineProperty(this, "pack", { value: pack ?? this.parent?.pack ?? null, configurable: true });
    Object.defineProperty(this, "collections", { value: {} });
  }

  get id(): string {
    return this._source._id as string;
  }
  get documentName(): DocumentName {
    return (this.constructor as typeof Document).documentName;
  }
  get collectionName(): string {
    return COLLECTIONS[this.documentName];
  }
  get isEmbedded(): boolean {
    return !!this.parent;
  }
  get inCompendium(): boolean {
    return !!this.pack;
  }
  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)!.getUserLevel(user);
    const isInherited = this.parent && this.documentName !== "Actor";
    return isInherited ? this.parent.getUserLevel(user) : ownershipLevel(this._source.ownership, user.id);
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<BaseDocument | undefined> {
    const { implementation } = this.constructor as typeof Document;
    const place = { parent: this.parent, pack: this.pack };
    // The caller's own object is given the id, and passed on.
    const update = guess("argumentsSurvive") ? { ...changes, _id: this.id } : Object.assign(changes, { _id: this.id });
    return (await implementation.updateDocuments([update], { ...operation, ...place }))[0];
  }

  async delete(operation: Operation = {}): Promise<BaseDocument | undefined> {
    const { implementation } = this.constructor as typeof Document;
    return (await implementation.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack }))[0];
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[name] ?? this.collections[COLLECTIONS[name as DocumentName]];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }
  getEmbeddedDocument(
    name: string,
    id: string,
    options?: { strict?: boolean; invalid?: boolean },
  ): BaseDocument | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  async createEmbeddedDocuments(name: string, data: object[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, within(this, operation));
  }
  async updateEmbeddedDocuments(
    name: string,
    updates: Data[] = [],
    operation: Operation = {},
  ): Promise<BaseDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, within(this, operation));
  }
  async deleteEmbeddedDocuments(name: string, ids: string[], operation: Operation = {}): Promise<BaseDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, within(this, operation));
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, `${checkedScope(scope)}.${key}`);
  }
  /** An object is merged into the flag's old value, as in any update. */
  async setFlag(scope: string, key: string, value: unknown): Promise<BaseDocument | undefined> {
    return this.update({ flags: { [checkedScope(scope)]: { [key]: value } } });
  }
  async unsetFlag(scope: string, key: string): Promise<BaseDocument | undefined> {
    const path = `flags.${checkedScope(scope)}.${key}`;
    if (runtime.generation >= 14) return this.update({ [path]: new ForcedDeletion() });
    return this.update({ [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  override clone(
    data: Data = {},
    context: ModelContext & { keepId?: boolean; save?: boolean; addSource?: boolean } = {},
  ): Document | Promise<unknown> {
    const { keepId = false, save = false, addSource = false, ...rest } = context;
    if (addSource) data = { ...data, "_stats.duplicateSource": this.uuid };
    const copy = super.clone(keepId ? data : { ...data, _id: null }, { pack: this.pack, ...rest }) as Document;
    const place = { parent: copy.parent, pack: copy.pack, keepId };
    return save ? (this.constructor as typeof Document).create(copy, place) : copy;
  }

  static override migrateData(source: Data): Data {
    // The compiler of packs leaves its own key in each source.
    if (isPlain(source)) delete source._key;
    return super.migrateData(source);
  }
}

export function describe(name: DocumentName): typeof Document.metadata {
  const embedded = Object.fromEntries(embeddedIn(name).map((child) => [child, COLLECTIONS[child]]));
  return { name, collection: COLLECTIONS[name], label: `DOCUMENT.${name}`, embedded };
}

function within(parent: Document, operation: Operation): Operation {
  return { ...operation, parent: parent as BaseDocument, pack: parent.pack };
}

function checkedScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
