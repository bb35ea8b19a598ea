// What a world stores, in a shape that is quick to compare.
import { canonical, leavesOf } from "../../src/engine/index.ts";
import { COLLECTIONS, embeddedIn, WORLD_DOCUMENTS } from "../host/common/hierarchy.ts";
import { deepClone, equals } from "../host/common/objects.ts";
import type { MemoryWorld } from "../memory/world.ts";

/** Each document's own values as JSON, by uuid. Those within another have their own. */
type Documents = Map<string, string>;
/** The same, by the uuid of the world's document that they are in. */
export type State = Map<string, Documents>;

/** With no `path`, the whole document has come or gone. */
export interface Difference {
  doc: string;
  path?: string;
  from: unknown;
  to: unknown;
}

/** The ledger's and the clock's notes to themselves. */
const BOOKKEEPING = /^(?:flags\.sorceries\.stamps|system\.fired)$/;

/** What each document held when it was last looked at. Most of an actor's items are as they were. */
const lastSeen = new WeakMap<object, { own: object; json: string }>();

function jsonOf(document: object, own: object): string {
  const last = lastSeen.get(document);
  if (last && equals(last.own, own)) return last.json;
  const json = JSON.stringify(own);
  lastSeen.set(document, { own: deepClone(own), json });
  return json;
}

function collect(document: any, into: Documents): Documents {
  const own = { ...document._source, _stats: undefined, _key: undefined, delta: undefined };
  for (const kind of embeddedIn(document.documentName)) {
    own[COLLECTIONS[kind]] = undefined;
    if (kind !== "ActiveEffect") for (const child of document[COLLECTIONS[kind]].contents) collect(child, into);
  }
  if (document.statuses) own.statuses = [...(document.statuses as Set<string>)].sort();
  if (document.documentName === "Token" && document.actor?.token) collect(document.actor, into);
  return into.set(document.uuid, jsonOf(document, own));
}

export function documentsIn(world: MemoryWorld, uuid: string): Documents {
  const document = world.find(uuid);
  return document ? collect(document, new Map()) : new Map();
}

export function stateOf(world: MemoryWorld): State {
  const all = WORLD_DOCUMENTS.filter((kind) => kind !== "ChatMessage").flatMap((kind) => world.all(kind));
  return new Map(all.map(({ uuid }) => [uuid, documentsIn(world, uuid)]));
}

/** Foundry can't take a flag away by an update, so one that is empty is as good as none. A list's order is no rule's. */
function comparable(path: string, value: unknown): string {
  if (path.startsWith("flags.") && (!value || JSON.stringify(value) === "[]")) return "";
  return Array.isArray(value) ? String(value.map(canonical).sort()) : JSON.stringify(value);
}

export function differences(before: Documents = new Map(), after: Documents = new Map()): Difference[] {
  const found: Difference[] = [];
  for (const doc of new Set([...before.keys(), ...after.keys()])) {
    const [from, to] = [before.get(doc), after.get(doc)];
    if (from === to) continue;
    if (!from || !to) {
      found.push({ doc, from: Boolean(from), to: Boolean(to) });
      continue;
    }
    const [was, is] = [from, to].map((json) => new Map(leavesOf(JSON.parse(json))));
    for (const path of new Set([...was!.keys(), ...is!.keys()])) {
      const values = { from: was!.get(path), to: is!.get(path) };
      if (values.from === values.to || BOOKKEEPING.test(path)) continue;
      if (comparable(path, values.from) !== comparable(path, values.to)) found.push({ doc, path, ...values });
    }
  }
  return found;
}

export function isWithin(inner: string, outer: string): boolean {
  return inner === outer || inner.startsWith(`${outer}.`);
}

/** The same for any two differences of one kind. */
export function kindOf({ doc, path }: { doc: string; path?: string }): string {
  return `${doc.split(".").at(-2)} ${path?.replaceAll(/\.\w{16}\b|\d+/g, "") ?? "itself"}`;
}

export function describe(world: MemoryWorld, { doc, path, from, to }: Difference): string {
  const name = world.find(doc)?.name ?? doc;
  if (!path) return `${name} ${to ? "is there" : "is gone"}`;
  return `${name}'s ${path} was ${JSON.stringify(from)} and is ${JSON.stringify(to)}`.slice(0, 600);
}
