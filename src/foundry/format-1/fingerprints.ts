// Format 1 kept a fingerprint in place of a long value that a card had set, and of a document that it had made.
// Only the world can say what those stood for, so the applier looks them up before it saves the upgraded cards.
import {
  canonical,
  type Data,
  type Doc,
  findAfterMoves,
  isDoc,
  isRecord,
  isSame,
  leavesOf,
  peekAtCard,
  readList,
  recordsIn,
  setValueAt,
  splitUuid,
  substanceOf,
  valueAt,
  type World,
} from "../../engine";
import { Correction } from "../models/migrate";
import { upgradeFormat1Card } from "./cards";
import { unpackSteps } from "./unpack";

const EMBEDDED = { Item: "items", JournalEntryPage: "pages", TableResult: "results", Card: "cards" };

function hash(text: string): number {
  let sum = 0;
  for (const letter of text) sum = (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) % 2 ** 31;
  return sum;
}

function printedText(source: unknown): string {
  if (!isRecord(source)) return "";
  const { name, img, system, text, description, items, effects, pages, results, cards } = source;
  const held = [items, effects, pages, results, cards].flat().map(printedText).toSorted();
  return canonical([name, img, system, text, description]) + held.join("");
}

/** `fired` came after the first release, so a document that has it blank may have been printed without it. */
function hasPrint(source: Data, print: unknown): boolean {
  const withoutFired = structuredClone(source);
  if (isRecord(withoutFired.system) && isSame(withoutFired.system.fired, [])) delete withoutFired.system.fired;
  return [source, withoutFired].some((each) => hash(printedText(each)) === print);
}

/** The `system` that a document had before it was upgraded, which it carries until that has been saved. */
function formerSystem(system: unknown): unknown {
  const corrections = readList(Correction, recordsIn(valueAt(system, "mended")));
  return corrections.find(({ was, before }) => before && was === "1")?.before ?? system;
}

/** Plain copies of documents as format 1 stored them, which can be wound back through the cards. */
class Past {
  readonly #roots = new Map<string, Data | undefined>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  sourceOf(uuid: string): Data | undefined {
    const { parent, documentName, id } = splitUuid(uuid);
    const siblings = this.#listIn(parent, documentName);
    if (siblings) return recordsIn(siblings).find(({ _id }) => _id === id);
    if (!this.#roots.has(uuid)) this.#roots.set(uuid, formerSource(findAfterMoves(this.#world, uuid)));
    return this.#roots.get(uuid);
  }

  #listIn(parent: string, documentName: string): unknown[] | undefined {
    const key = valueAt(EMBEDDED, documentName);
    const list = parent && typeof key === "string" ? this.sourceOf(parent)?.[key] : undefined;
    return Array.isArray(list) ? list : undefined;
  }

  #put(uuid: string, source: Data | undefined): void {
    const { parent, documentName, id } = splitUuid(uuid);
    const siblings = this.#listIn(parent, documentName);
    if (!siblings) return void this.#roots.set(uuid, source);
    const others = recordsIn(siblings).filter(({ _id }) => _id !== id);
    siblings.splice(0, Infinity, ...others, ...(source ? [{ ...source, _id: id }] : []));
  }

  /** Takes one entry back. */
  rewind(entry: Data): void {
    const [doc, path] = [String(entry.doc), String(entry.path)];
    if (entry.kind === "create") return this.#put(doc, undefined);
    if (entry.kind === "delete") return this.#put(doc, isRecord(entry.data) ? structuredClone(entry.data) : undefined);
    if (entry.kind === "move") {
      this.#put(doc, this.sourceOf(String(entry.into)));
      return this.#put(String(entry.into), undefined);
    }
    const source = this.sourceOf(doc);
    if (!source) return;
    const now = valueAt(source, path);
    if (entry.kind === "adjust") setValueAt(source, path, Number(now) - Number(entry.by));
    if (entry.kind === "set") setValueAt(source, path, structuredClone(entry.from));
    if (entry.kind === "list" && Array.isArray(now)) {
      const others: unknown[] = now.filter((each) => !isSame(each, entry.member));
      setValueAt(source, path, entry.to ? others : [...others, entry.member]);
    }
    if (entry.kind === "status" && entry.to) {
      source.effects = recordsIn(source.effects).filter(({ statuses }) => String(statuses) !== entry.id);
    }
  }
}

function formerSource(document: Doc | null): Data | undefined {
  if (!document) return undefined;
  const source = asItWas(document.toObject());
  // A token's actor carries what the original was. The token's own differences haven't been migrated yet.
  const own = isDoc(document, "Actor") ? valueAt(document.token?.toObject(), "delta.system") : undefined;
  for (const [path, value] of leavesOf(isRecord(own) ? own : {}, "system.")) setValueAt(source, path, value);
  return source;
}

function asItWas(source: Data): Data {
  const former: Data = { ...source, system: formerSystem(source.system) };
  if (Array.isArray(source.items)) former.items = recordsIn(source.items).map(asItWas);
  return former;
}

/** Gives an old entry what its fingerprint stood for, if the world still has that. `past` is as the entry left it. */
function lookUp(past: Past, entry: Data): void {
  const source = past.sourceOf(String(entry.doc));
  if (!source) return;
  if (entry.kind === "create" && hasPrint(source, entry.print)) entry.data = substanceOf(source);
  const print = entry.kind === "set" ? valueAt(entry.to, "print") : undefined;
  const value = valueAt(source, String(entry.path)) ?? null;
  if (print !== undefined && hash(canonical(value)) === print) entry.to = structuredClone(value);
}

/** The upgraded `system` of each card of format 1, by its id, with the values that its fingerprints stood for. */
export function withoutFingerprints(world: World): Map<string, Data> {
  const past = new Past(world);
  const upgraded = new Map<string, Data>();
  for (const message of world.all("ChatMessage").toReversed()) {
    const former = formerSystem(peekAtCard(message));
    try {
      if (isRecord(former) && former.schemaVersion === 1)
        upgraded.set(message.id, upgrade(past, structuredClone(former)));
    } catch (error) {
      // A card that someone has damaged stays unreadable, and must not stop the rest.
      console.error(error);
    }
  }
  return upgraded;
}

function upgrade(past: Past, former: Data): Data {
  const steps = unpackSteps(former);
  for (const entry of former.undoneBy ? [] : steps.flatMap(({ changes }) => changes).toReversed()) {
    lookUp(past, entry);
    past.rewind(entry);
  }
  // The steps are unpacked already, so text that looks like a shared value must find none.
  const card = { ...former, steps, shared: [] };
  upgradeFormat1Card(card);
  return { ...card, schemaVersion: 2 };
}
