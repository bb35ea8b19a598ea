import type { Change } from "../changes/change";
import { conditionKey, storedConditions } from "../changes/condition";
import type { Entry, EntryOf } from "../changes/entry";
import { partChangedBy } from "../changes/net";
import { isSame, readList, recordsIn } from "../data/json";
import { ScoreChange } from "../data/written-condition";
import type { Doc } from "../world/documents";
import { isDoc } from "../world/lookup";
import { boundsOf, heldAboveFloor, listAt, numberAt, storedValue } from "../world/values";
import type { World } from "../world/world";
import { withInheritanceNoted } from "./inheritance";
import { withTurnsKept } from "./turns";

/** What these changes would really do to the world as it stands. */
export function planChanges(world: World, changes: readonly Change[]): Entry[] {
  const byDocument = new Map<string, Entry[]>();
  const entries = changes.flatMap((change) => {
    const earlier = byDocument.get(change.doc) ?? [];
    const entry = planChange(world, change, earlier);
    if (entry) byDocument.set(change.doc, [...earlier, entry]);
    return entry ? withInheritanceNoted(world, entry) : [];
  });
  return withTurnsKept(entries, changes);
}

function planChange(world: World, change: Change, earlier: readonly Entry[]): Entry | null {
  if (change.kind === "create") return change;
  const document = world.find(change.doc);
  if (!document) return null;

  switch (change.kind) {
    case "adjust": {
      const from = numberAt(document, change.path) + movement(earlier, change.doc, change.path);
      const by = heldAboveFloor(document, change.path, from, change.by);
      if (by === 0) return null;
      return from > boundsOf(document, change.path).ceiling
        ? { ...change, from, by, over: true }
        : { ...change, from, by };
    }
    case "set": {
      const last = earlier.findLast((each) => each.kind === "set" && each.path === change.path);
      const from = last?.kind === "set" ? last.to : storedValue(document, change.path);
      return isSame(from, change.to) ? null : { ...change, from };
    }
    case "list":
    case "status":
    case "condition": {
      // Two rules may ask for the same thing, and Undo must take it back only once.
      const isRepeat = earlier.some(
        (each) => each.kind === change.kind && partChangedBy(each) === partChangedBy(change),
      );
      return isRepeat || isOn(document, change) === change.to ? null : change;
    }
    case "skipTime":
      return change.by === 0 ? null : change;
    case "move":
    case "transfer":
      return change;
    case "delete":
      return { ...change, ...deletionOf(document) };
  }
}

export function deletionOf(document: Doc): EntryOf<"delete"> {
  return { kind: "delete", doc: document.uuid, name: document.name, data: document.toObject() };
}

/** How far these entries move one number. */
export function movement(entries: readonly Entry[], doc: string, path: string): number {
  const moves = entries.map((each) => (each.kind === "adjust" && each.doc === doc && each.path === path ? each.by : 0));
  return moves.reduce((sum, by) => sum + by, 0);
}

/** Whether the document has this status, this condition, or this member in its list. */
export function isOn(document: Doc, entry: EntryOf<"status" | "list" | "condition">): boolean {
  if (entry.kind === "status") return isDoc(document, "Actor") && document.statuses.has(entry.id);
  if (entry.kind === "list") return listAt(document, entry.path).some((each) => isSame(each, entry.member));
  return storedConditions(document).some((each) => conditionKey(each) === conditionKey(entry.condition));
}

/** How far these entries move a number, whether they adjust it, set it or end a condition that changed it. */
export function distanceMoved(entries: readonly Entry[], doc: string, path: string): number {
  const jumps = entries.map((each) =>
    each.kind === "set" && each.doc === doc && each.path === path ? Number(each.to) - Number(each.from) : 0,
  );
  const lifted = entries.flatMap((each) =>
    each.kind === "condition" && each.doc === doc && !each.to
      ? readList(ScoreChange, recordsIn(each.condition.terms.changes))
      : [],
  );
  const drops = lifted.map((change) => (change.path === path ? -change.by : 0));
  return [...jumps, ...drops].reduce((sum, by) => sum + (by || 0), movement(entries, doc, path));
}
