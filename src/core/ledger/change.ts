import * as v from "valibot";
import { Json } from "../json";

const data = v.record(v.string(), v.unknown());
/** Marks what was spent on the attempt, whatever came of it. */
const cost = v.optional(v.literal(true));

export type Data = v.InferOutput<typeof data>;

/** What an action asks for, on the document whose uuid is `doc`. */
export type Change =
  | { kind: "adjust"; doc: string; path: string; by: number; cost?: true }
  | { kind: "set"; doc: string; path: string; to: Json; cost?: true }
  | { kind: "list"; doc: string; path: string; member: Json; to: boolean; cost?: true }
  | { kind: "status"; doc: string; id: string; to: boolean }
  | { kind: "create"; doc: string; name: string; data: Data; cost?: true }
  | { kind: "delete"; doc: string; cost?: true }
  | { kind: "move"; doc: string; into: string; name: string; sort: number; sortBefore: number; cost?: true };

function schema<Doc extends v.GenericSchema<string | undefined>>(doc: Doc) {
  return v.variant("kind", [
    v.object({
      kind: v.literal("adjust"),
      doc,
      path: v.string(),
      from: v.number(),
      by: v.number(),
      cost,
      /** Someone had typed in a value above its maximum, so an undo may return there. */
      over: v.optional(v.literal(true)),
    }),
    // Once it is made, `to` is only ever compared, so a card abridges it.
    v.object({ kind: v.literal("set"), doc, path: v.string(), from: Json, to: Json, cost }),
    v.object({ kind: v.literal("list"), doc, path: v.string(), member: Json, to: v.boolean(), cost }),
    v.object({ kind: v.literal("status"), doc, id: v.string(), to: v.boolean() }),
    v.object({
      kind: v.literal("create"),
      doc,
      name: v.string(),
      cost,
      /** What to create. Once that is done, a fingerprint of the document takes its place. */
      data: v.optional(data),
      print: v.optional(v.number()),
    }),
    v.object({ kind: v.literal("delete"), doc, name: v.string(), data, cost }),
    // An item that leaves one actor for another, where its uuid is `into`.
    v.object({
      kind: v.literal("move"),
      doc,
      into: v.string(),
      name: v.string(),
      sort: v.number(),
      sortBefore: v.number(),
      cost,
    }),
  ]);
}

export const Entry = schema(v.string());
/** A change as it really happened, with enough to reverse it. */
export type Entry = v.InferOutput<typeof Entry>;

export const StepEntry = schema(v.optional(v.string()));
/** An entry inside a step of a card, where no `doc` means the step's own actor. */
export type StepEntry = v.InferOutput<typeof StepEntry>;

interface Target {
  uuid: string;
}

/** Moves a number, which stops at its floor: zero, unless its model says otherwise. */
export function adjust(document: Target, path: string, by: number): Change {
  return { kind: "adjust", doc: document.uuid, path, by };
}

/** Foundry merges objects, so give all of one's keys. An undo restores it only if nothing has changed it since. */
export function set(document: Target, path: string, to: Json): Change {
  return { kind: "set", doc: document.uuid, path, to };
}

/** Puts a member in a list, or takes it out. Members are told apart by value, and undone one by one. */
export function setListed(document: Target, path: string, member: Json, to: boolean): Change {
  return { kind: "list", doc: document.uuid, path, member, to };
}

export function setStatus(actor: Target, id: string, to: boolean): Change {
  return { kind: "status", doc: actor.uuid, id, to };
}

/** Choosing the id now lets a second attempt see that the first one got through. */
export function create(
  documentName: foundry.abstract.Document.Type,
  parent: Target | null,
  source: Data & { name: string },
  id = foundry.utils.randomID(),
): Change {
  const doc = [parent?.uuid, documentName, id].filter(Boolean).join(".");
  return { kind: "create", doc, name: source.name, data: source };
}

export function remove(document: Target): Change {
  return { kind: "delete", doc: document.uuid };
}

/** Splits a uuid into the uuid of its parent ("" for none), its kind of document and its id. */
export function splitUuid(uuid: string): { parent: string; documentName: string; id: string } {
  const parts = uuid.split(".");
  const [documentName = "", id = ""] = parts.slice(-2);
  return { parent: parts.slice(0, -2).join("."), documentName, id };
}
