import { Collection } from "../../common/collection";
import { childrenOf, type DocumentName, type Source } from "../../common/hierarchy";
import type { ModelContext } from "../../common/model";
import { deepClone, replaceContents, type Data } from "../../common/objects";
import type { ApplicationV2 } from "../applications/application";
import { CONFIG } from "../core/config";
import type { BaseDocument } from "./document";

/** Documents over a list of sources. Each document's `_source` is the very object in that list. */
export abstract class DocumentList<T extends BaseDocument = BaseDocument> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  readonly #documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super();
    this.#documentName = documentName;
  }

  abstract get _source(): Source[];

  get documentClass(): typeof BaseDocument {
    return CONFIG[this.#documentName].documentClass;
  }

  createDocument(data: Data, context: ModelContext = {}): T {
    return new this.documentClass(data, context) as T;
  }

  override get(id: string | null | undefined, { strict = false, invalid = false } = {}): T | undefined {
    return invalid && id && this.invalidDocumentIds.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }

  /** A stand-in for a document that failed validation, with each bad value replaced by its initial one. */
  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const source = this.invalidDocumentIds.has(id) && this._source.find(({ _id }) => _id === id);
    if (source) return this.createDocument(deepClone(source), { strict: false });
    if (strict) throw new Error(`${this.#documentName} id [${id}] is not in the set of invalid ids`);
    return undefined;
  }
}

/** The documents of a world or a compendium, and the windows that list them. */
export abstract class DocumentCollection<T extends BaseDocument = BaseDocument> extends DocumentList<T> {
  readonly apps: ApplicationV2[] = [];

  constructor(readonly documentName: DocumentName) {
    super(documentName);
  }

  render(): void {
    for (const app of this.apps) void app.render();
  }
}

export class EmbeddedCollection<T extends BaseDocument = BaseDocument> extends DocumentList<T> {
  constructor(
    documentName: DocumentName,
    readonly model: BaseDocument,
  ) {
    super(documentName);
  }

  get name(): string {
    return this.documentClass.collectionName;
  }

  get _source(): Source[] {
    return childrenOf(this.model._source, this.documentClass.documentName);
  }

  get documentsByType(): Record<string, T[]> {
    const ofType = (type: string): T[] => this.filter((document) => document._source.type === type);
    return Object.fromEntries(this.documentClass.TYPES.map((type) => [type, ofType(type)]));
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }

  override createDocument(data: Data, context: ModelContext = {}): T {
    return super.createDocument(data, { ...context, parent: this.model, pack: this.model.pack });
  }
}

/** Brings one document into step with the source at `index`, keeping the instance if there is one. */
export function loadEntry(collection: DocumentList, index: number, existing?: BaseDocument): void {
  const source = collection._source[index]!;
  try {
    if (existing) {
      if (existing._source !== source) replaceContents(existing._source, source);
      collection._source[index] = existing._initializeSource(existing._source) as Source;
      existing.reset();
    }
    collection.set(source._id, existing ?? collection.createDocument(source));
    collection.invalidDocumentIds.delete(source._id);
  } catch (error) {
    const isNews = !collection.invalidDocumentIds.has(source._id);
    if (isNews) console.error(`Failed to initialize ${collection.documentClass.documentName} [${source._id}]:`, error);
    collection.invalidDocumentIds.add(source._id);
    collection.delete(source._id);
  }
}

export function loadAll(collection: DocumentList): void {
  const previous = new Map(collection.entries());
  const ids = new Set(collection._source.map(({ _id }) => _id));
  // Clearing the map would restart any loop that is running over it.
  for (const id of previous.keys()) if (!ids.has(id)) collection.delete(id);
  for (const id of collection.invalidDocumentIds) if (!ids.has(id)) collection.invalidDocumentIds.delete(id);
  collection._source.forEach(({ _id }, index) => loadEntry(collection, index, previous.get(_id)));
}
