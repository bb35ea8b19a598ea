// Foundry's documents are the engine's as they stand. These say so to the compiler, one way and the other.
import {
  type ActorDoc,
  type Data,
  type Doc,
  type DocumentName,
  type Documents,
  isDoc,
  type Stored,
} from "../../engine";

/** What it takes to write to a document of any kind. */
export interface Writable extends Stored {
  readonly name?: string | null;
  toObject(): object;
  update(changes: object, options?: object): Promise<unknown>;
}

export function isEngineDoc(value: unknown): value is Doc {
  return value instanceof foundry.abstract.Document;
}

export function engineDoc<Name extends DocumentName>(documentName: Name, document: unknown): Documents[Name] {
  if (!isDoc(document, documentName)) throw new TypeError(`Expected a document of the kind ${documentName}.`);
  return document;
}

export function engineActor(actor: Actor.Implementation | null | undefined): ActorDoc | null {
  return actor ? engineDoc("Actor", actor) : null;
}

export function foundryActor(actor: unknown): Actor.Implementation | null {
  return actor instanceof Actor ? actor : null;
}

export function foundryItem(item: unknown): Item.Implementation | null {
  return item instanceof Item ? item : null;
}

export function writable(document: Stored): Writable {
  const isWritable = (value: unknown): value is Writable => value instanceof foundry.abstract.Document;
  if (!isWritable(document)) throw new TypeError("Expected one of Foundry's documents.");
  return document;
}

/** Updates by path, as in `{"system.hp.value": 3}`. Foundry may alter what it is given, so it gets a copy. */
export async function updatePaths(document: Stored, changes: Data, options = {}): Promise<void> {
  await writable(document).update(structuredClone(changes), options);
}

interface DocumentClass {
  createDocuments(sources: object[], options: object): Promise<unknown>;
  updateDocuments(updates: object[], options: object): Promise<unknown>;
  deleteDocuments(ids: string[], options: object): Promise<unknown>;
}

export function documentClassOf(documentName: string): DocumentClass {
  const found: unknown = foundry.utils.getProperty(CONFIG, `${documentName}.documentClass`);
  const isClass = (value: unknown): value is DocumentClass => typeof value === "function";
  if (!isClass(found)) throw new Error(`There is no kind of document called ${documentName}.`);
  return found;
}
