// Writing numbers, lists and other values, with a stamp that tells a write that has been made from one that hasn't.
import { Condition, conditionKey, CONDITIONS_PATH } from "../changes/condition";
import type { Entry, EntryOf } from "../changes/entry";
import { listAfter } from "../changes/listing";
import { type Data, readList } from "../data/json";
import type { Doc } from "../world/documents";
import { heldAboveFloor, listAt, numberAt, storedValue } from "../world/values";
import type { WritableWorld } from "../world/world";
import { turnToKeep } from "./turns";

const STAMPS_PATH = "flags.sorceries.stamps";
const STAMPS_KEPT = 4;

export interface Stamp {
  id: string;
  /** Whether an older stamp on the document belongs to a card that is still unfinished. */
  isStillNeeded(id: string): boolean;
}

export type ValueEntry = EntryOf<"adjust" | "set" | "list" | "condition" | "skipTime">;

export function isValueEntry(entry: Entry): entry is ValueEntry {
  return "path" in entry || entry.kind === "condition" || entry.kind === "skipTime";
}

/** Changes documents of one collection in one write. With no stamp, it must be safe to repeat. */
export async function writeValues(
  world: WritableWorld,
  group: readonly ValueEntry[],
  stamp: Stamp | undefined,
): Promise<(Entry | null)[]> {
  const isStamped = (document: Doc): boolean => stamp !== undefined && stampsOn(document).includes(stamp.id);
  const updates = new Map<string, { document: Doc; changes: Data }>();
  const made = group.map((entry) => {
    const document = world.find(entry.doc);
    if (!document || isStamped(document)) return entry;
    const update = updates.get(entry.doc) ?? { document, changes: stamp ? restamp(document, stamp) : {} };
    updates.set(entry.doc, update);
    return addToUpdate(update.changes, document, entry);
  });
  if (updates.size > 0) await world.update([...updates.values()], turnToKeep(world, group));

  return made.map((entry) => {
    const after = world.find(entry.doc);
    if (!after || (stamp && !isStamped(after))) return null;
    // Foundry cleans what it stores, and an undo compares with what was stored.
    const isLastSet = entry.kind === "set" && updates.get(entry.doc)?.changes[entry.path] === entry.to;
    return isLastSet ? { ...entry, to: storedValue(after, entry.path) } : entry;
  });
}

export function stampsOn(document: Doc): string[] {
  return listAt(document, STAMPS_PATH).map(String);
}

function restamp(document: Doc, stamp: Stamp): Data {
  const stamps = stampsOn(document);
  const kept = stamps.filter((id, index) => index > stamps.length - STAMPS_KEPT || stamp.isStillNeeded(id));
  return { [STAMPS_PATH]: [...kept, stamp.id] };
}

/** Reads numbers and lists again, so that an edit made since the plan is not lost. Gives the entry as it will be. */
function addToUpdate(changes: Data, document: Doc, entry: ValueEntry): Entry {
  const listNow = (path: string): readonly unknown[] => {
    const pending = changes[path];
    return Array.isArray(pending) ? pending : listAt(document, path);
  };
  switch (entry.kind) {
    case "set":
      changes[entry.path] = entry.to;
      return entry;
    case "adjust": {
      const from = Number(changes[entry.path] ?? numberAt(document, entry.path));
      const by = heldAboveFloor(document, entry.path, from, entry.by);
      changes[entry.path] = from + by;
      return { ...entry, from, by };
    }
    case "list":
      changes[entry.path] = listAfter(listNow(entry.path), entry);
      return entry;
    case "condition": {
      const all = readList(Condition, listNow(CONDITIONS_PATH));
      const stored = all.find((each) => conditionKey(each) === conditionKey(entry.condition));
      const others = all.filter((each) => each !== stored);
      changes[CONDITIONS_PATH] = entry.to ? [...others, entry.condition] : others;
      // An undo must put it back with the time that it had left.
      return entry.to ? entry : { ...entry, condition: stored ?? entry.condition };
    }
    case "skipTime":
      changes[CONDITIONS_PATH] = readList(Condition, listNow(CONDITIONS_PATH)).map((each) =>
        each.id === entry.id ? { ...each, skipped: each.skipped + entry.by } : each,
      );
      return entry;
  }
}
