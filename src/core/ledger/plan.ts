import { isAlike, isSame } from "../json";
import { type Changeable, findDocument, isActor } from "../lookup";
import { type Change, type Entry, splitUuid } from "./change";
import { afterMoves, reverseMove } from "./move";
import { net } from "./net";
import { boundsOf, fingerprint, heldAboveFloor, listAt, storedNumber, storedValue } from "./values";

type Adjustment = Extract<Entry, { kind: "adjust" }>;

/** What these changes would really do to the world as it stands. */
export function plan(changes: readonly Change[]): Entry[] {
  const byDocument = new Map<string, Entry[]>();
  return changes.flatMap((change) => {
    const earlier = byDocument.get(change.doc) ?? [];
    const entry = planChange(change, earlier);
    if (entry) byDocument.set(change.doc, [...earlier, entry]);
    return entry ?? [];
  });
}

function planChange(change: Change, earlier: readonly Entry[]): Entry | null {
  if (change.kind === "create") return change;
  const document = findDocument(change.doc);
  if (!document) return null;
  switch (change.kind) {
    case "adjust": {
      const from = storedNumber(document, change.path) + movement(earlier, change.doc, change.path);
      const by = heldAboveFloor(document, change.path, from, change.by);
      if (by === 0) return null;
      return { ...change, from, by, ...(from > boundsOf(document, change.path).ceiling && { over: true }) };
    }
    case "set": {
      const last = earlier.findLast(
        (each) => each.kind === "set" && each.doc === change.doc && each.path === change.path,
      );
      const from = last?.kind === "set" ? last.to : storedValue(document, change.path);
      return isSame(from, change.to) ? null : { ...change, from };
    }
    case "list":
    case "status":
      return isOn(document, change) === change.to ? null : change;
    case "move":
      return change;
    case "delete":
      return { ...change, ...deletion(document) };
  }
}

/** The entries that take these ones back, and those that can't be taken back, in whole or in part. */
export function planReversal(done: readonly Entry[]): { entries: Entry[]; missed: Entry[] } {
  const sums = net(done);
  const entries: Entry[] = [];
  const missed: Entry[] = [];
  for (const entry of sums) {
    const document = findDocument(entry.doc);
    if (entry.kind === "adjust" && document) {
      const back = reverseAdjustment(entry, document, sums);
      if (back.by !== 0) entries.push(back);
      if (back.by !== -entry.by) missed.push({ ...entry, by: entry.by + back.by });
      continue;
    }
    const back = entry.kind === "create" ? reverseCreation(entry) : reverseExactly(entry, document);
    if (back === "missed") missed.push(entry);
    else if (back) entries.push(...[back].flat());
  }
  return { entries, missed };
}

function reverseAdjustment(entry: Adjustment, document: Changeable, all: readonly Entry[]): Adjustment {
  const { doc, path } = entry;
  const from = storedNumber(document, path);
  const { floor, ceiling } = boundsOf(document, path, (other) => -movement(all, doc, other));
  const highest = Math.max(ceiling, from, entry.over ? entry.from : floor);
  const to = Math.max(Math.min(floor, from), Math.min(from - entry.by, highest));
  return { kind: "adjust", doc, path, from, by: to - from };
}

/** Anything but a number goes back only if it is still as the card left it. `null`: it is back already. */
function reverseExactly(
  entry: Exclude<Entry, { kind: "create" }>,
  document: Changeable | null,
): Entry | "missed" | null {
  if (entry.kind === "move") return reverseMove(entry);
  if (entry.kind === "delete") {
    if (document) return null;
    const { parent } = splitUuid(entry.doc);
    if (parent && !findDocument(parent)) return "missed";
    return { kind: "create", doc: entry.doc, name: entry.name, data: entry.data };
  }
  if (!document) return "missed";
  if (entry.kind === "status" || entry.kind === "list") {
    return isOn(document, entry) === entry.to ? { ...entry, to: !entry.to } : null;
  }
  const now = storedValue(document, entry.path);
  if (isSame(now, entry.from)) return null;
  return entry.kind === "set" && isAlike(now, entry.to) ? { ...entry, from: now, to: entry.from } : "missed";
}

/** Deletes what a card made, unless someone has edited it. Foundry would leave an actor's tokens for any player to move. */
function reverseCreation({ doc, print }: Extract<Entry, { kind: "create" }>): Entry[] | "missed" {
  const document = afterMoves(doc);
  if (!document) return [];
  if (fingerprint(document) !== print) return "missed";
  if (!isActor(document)) return [deletion(document)];
  const { id } = document;
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === id));
  if (tokens.some(({ actor }) => actor && fingerprint(actor) !== print)) return "missed";
  const places = game.combats.contents.flatMap(({ combatants }) => combatants.filter(({ actor }) => actor?.id === id));
  return [...places, ...tokens, document].map(deletion);
}

function deletion(document: Changeable): Extract<Entry, { kind: "delete" }> {
  return { kind: "delete", doc: document.uuid, name: document.name ?? "", data: { ...document.toObject() } };
}

function movement(entries: readonly Entry[], doc: string, path: string): number {
  return entries.reduce((sum, e) => (e.kind === "adjust" && e.doc === doc && e.path === path ? sum + e.by : sum), 0);
}

/** Whether the document has this status, or this member in its list. */
export function isOn(document: Changeable, entry: Extract<Entry, { kind: "status" | "list" }>): boolean {
  if (entry.kind === "status") return document instanceof Actor && document.statuses.has(entry.id);
  return listAt(document, entry.path).some((each) => isSame(each, entry.member));
}
