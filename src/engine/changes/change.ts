// What an action asks the ledger to do. The compiler checks each path against its document's schema.
import type { Data, Json } from "../data/json";
import type { DocumentName, PathIn, Ref } from "../world/documents";
import type { NewSource } from "../world/items";
import type { Condition } from "./condition";

/** `doc` is a uuid. `cost` marks what was spent on the attempt, whatever came of it. Only GMs are told of a `secret` one. */
export type Change = { doc: string; cost?: true; secret?: true } & (
  | { kind: "adjust"; path: string; by: number }
  | { kind: "set"; path: string; to: Json }
  | { kind: "list"; path: string; member: Json; to: boolean; replaces?: Json }
  | { kind: "status"; id: string; to: boolean }
  | { kind: "condition"; condition: Condition; to: boolean }
  /** Lets `by` seconds pass for the condition with this `id`. */
  | { kind: "skipTime"; id: string; by: number }
  | { kind: "create"; name: string; data: Data }
  | { kind: "delete" }
  /** An item leaves one actor for another, where its uuid is `into`. */
  | { kind: "move"; into: string; name: string; sort: number; sortBefore: number; worn?: boolean }
  /**
   * Some of a stack or a purse, which holds `from`, goes `into` another. It `makes` that stack if there is none, and
   * deletes its own if it `empties` it. Either needs the stack's `data`.
   */
  | {
      kind: "transfer";
      into: string;
      name: string;
      amount: number;
      from: number;
      makes?: { sort: number; worn?: boolean };
      empties?: true;
      data?: Data;
    }
);

export type ChangeOf<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }>;

/** Moves a number, which stops at its floor: zero, unless its model says otherwise. */
export function adjust<Target extends Ref>(
  target: Target,
  path: PathIn<Target, number>,
  by: number,
): ChangeOf<"adjust"> {
  return { kind: "adjust", doc: target.uuid, path, by };
}

/** Foundry merges objects, so give all of one's keys. An undo restores it only if nothing has changed it since. */
export function set<Target extends Ref>(target: Target, path: PathIn<Target>, to: Json): ChangeOf<"set"> {
  return { kind: "set", doc: target.uuid, path, to };
}

type SystemKey<Target extends Ref> =
  PathIn<Target> extends infer Path ? (Path extends `system.${infer Key}` ? Key : never) : never;

/** A `set` for each of these values of its `system`. */
export function setAll<Target extends Ref>(target: Target, values: { [Key in SystemKey<Target>]?: Json }): Change[] {
  return Object.entries<Json | undefined>(values).flatMap(([key, to]): Change[] =>
    to === undefined ? [] : [{ kind: "set", doc: target.uuid, path: `system.${key}`, to }],
  );
}

/** Puts a member in a list, or takes it out. Members are told apart by value, and undone one by one. */
export function setListed<Target extends Ref>(
  target: Target,
  path: PathIn<Target, readonly unknown[]>,
  member: Json,
  to: boolean,
): Change {
  return { kind: "list", doc: target.uuid, path, member, to };
}

/** Puts a member in another's place. An undo swaps them back, unless someone has edited the new one. */
export function replaceListed<Target extends Ref>(
  target: Target,
  path: PathIn<Target, readonly unknown[]>,
  old: Json,
  member: Json,
): Change {
  return { kind: "list", doc: target.uuid, path, member, to: true, replaces: old };
}

export function setStatus(actor: Ref, id: string, to: boolean): Change {
  return { kind: "status", doc: actor.uuid, id, to };
}

/** The caller picks the `id`, which lets a second attempt see that the first one got through. */
export function create(
  documentName: DocumentName,
  parent: Ref | null,
  id: string,
  source: NewSource,
): ChangeOf<"create"> {
  const doc = [parent?.uuid, documentName, id].filter(Boolean).join(".");
  return { kind: "create", doc, name: source.name, data: source };
}

export function remove(target: Ref): Change {
  return { kind: "delete", doc: target.uuid };
}

/** A write that only keeps the world in order. It goes on no card, and no undo takes it back. */
export type Upkeep = Change | { kind: "setting"; key: string; to: Json };
