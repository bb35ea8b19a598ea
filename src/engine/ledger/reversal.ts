import * as v from "valibot";
import type { Entry, EntryOf } from "../changes/entry";
import { reversedListing } from "../changes/listing";
import { net } from "../changes/net";
import { changedScores } from "../conditions/scores";
import { isRecord, isSame, Json, recordsIn } from "../data/json";
import type { Doc } from "../world/documents";
import { isDoc } from "../world/lookup";
import { originalUuid, splitUuid } from "../world/uuid";
import { boundsOf, listAt, numberAt, storedValue } from "../world/values";
import type { World } from "../world/world";
import { follows, partOf } from "./inheritance";
import { isAsMade, unordered } from "./made";
import { findAfterMoves, reverseMove } from "./move";
import { deletionOf, distanceMoved, isOn } from "./plan";
import {
  asLastLeft,
  foldedIntoDeletions,
  type Replacement,
  replacementsIn,
  withAdjustmentsAsSets,
  withMembersAsSets,
  withoutRestorations,
} from "./rewind";
import { reverseTransfer } from "./transfer";
import { isTurnAsLeft } from "./turns";

/** The entries that take these ones back, and those that can't be taken back, in whole or in part. */
export function planReversal(world: World, changes: readonly Entry[]): { entries: Entry[]; missed: Entry[] } {
  const standing = withoutRestorations(changes);
  const replacements = replacementsIn(standing);
  const done = standing.filter(({ doc }) => !replacements.some(({ creation }) => creation.doc === doc));
  const sums = net(withMembersAsSets(withAdjustmentsAsSets(foldedIntoDeletions(done)))).map((entry) =>
    asLastLeft(entry, done),
  );
  const entries: Entry[] = [];
  const missed: Entry[] = [];
  const kept = sums.flatMap((entry) =>
    entry.kind === "create" && reverseCreation(world, entry) === "missed" ? entry.doc : [],
  );
  // Time is given back last, since its condition may have to be put back first.
  for (const entry of sums.toSorted((a, b) => Number(a.kind === "skipTime") - Number(b.kind === "skipTime"))) {
    const document = world.find(entry.doc);
    if (entry.kind === "adjust" && document) {
      const back = reverseAdjustment(world, entry, document, sums);
      if (back.by !== 0) entries.push(back);
      if (back.by !== -entry.by) missed.push({ ...entry, by: entry.by + back.by });
      continue;
    }
    if (entry.kind === "transfer") {
      const returned = reverseTransfer(world, entry);
      entries.push(...returned.entries);
      missed.push(...returned.missed);
      continue;
    }
    const back = reverseExactly(world, entry, document);
    if (back === "missed") missed.push(entry);
    else entries.push(...back.flatMap((each) => keepingLinks(each, kept)));
  }
  const doomed = new Set(entries.flatMap(({ kind, doc }) => (kind === "delete" ? doc : [])));
  const ordered = inWritingOrder(entries.filter(({ kind, doc }) => kind === "delete" || !doomed.has(doc)));
  for (const replacement of replacements) {
    const back = reverseReplacement(world, replacement);
    if (back === "missed") missed.push(replacement.creation);
    else ordered.push(...back);
  }
  // Whatever these cut loose was loose already, so their reversal isn't marked.
  return { entries: ordered.map(({ loosens, ...entry }) => entry), missed };
}

/** The newcomer makes way first, unless someone has edited it. */
function reverseReplacement(world: World, { deletion, creation }: Replacement): Entry[] | "missed" {
  const newcomer = world.find(creation.doc);
  const restoring = reverseExactly(world, deletion, null);
  if (!newcomer || restoring === "missed") return restoring;
  return isAsMade(world, newcomer, creation.data) ? [deletionOf(newcomer), ...restoring] : "missed";
}

/** An actor comes back before its tokens, and they before its combatants. What goes with an actor goes once. */
function inWritingOrder(entries: readonly Entry[]): Entry[] {
  const rank = ({ kind, doc }: Entry): number =>
    kind === "create" ? -1 - ["Token", "Actor"].indexOf(splitUuid(doc).documentName) : 0;
  const deleted = new Set<string>();
  return entries
    .filter(({ kind, doc }) => kind !== "delete" || (!deleted.has(doc) && deleted.add(doc)))
    .toSorted((a, b) => rank(a) - rank(b));
}

/** A document that stays because someone has edited it also stays in any list that the card put it in. */
function keepingLinks(back: Entry, kept: readonly string[]): Entry[] {
  const isKept = (member: Json): boolean => typeof member === "string" && kept.includes(member);
  if (back.kind === "list") {
    const { replaces, ...addition } = back;
    if (replaces !== undefined && isKept(replaces)) return [addition];
    return !back.to && isKept(back.member) ? [] : [back];
  }
  if (back.kind !== "set") return [back];
  if (isKept(back.from)) return [];
  const [now, before] = [back.from, back.to].map((value) => (v.is(v.array(Json), value) ? value : undefined));
  return now && before ? [{ ...back, to: [...before, ...now.filter(isKept)] }] : [back];
}

/** A number goes back by the same amount, between its floor and its maximum. */
function reverseAdjustment(
  world: World,
  entry: EntryOf<"adjust">,
  document: Doc,
  all: readonly Entry[],
): EntryOf<"adjust"> {
  const { doc, path } = entry;
  const from = numberAt(document, path);
  const moved = (other: string): number =>
    distanceMoved(all, doc, other) ||
    (follows(world, partOf({ ...entry, path: other })) ? distanceMoved(all, originalUuid(doc), other) : 0);
  const { floor, ceiling } = boundsOf(document, path, (other) => loweredBy(document, other) - moved(other));
  const highest = Math.max(ceiling, from, entry.over ? entry.from : floor);
  const to = Math.max(Math.min(floor, from), Math.min(from - entry.by, highest));
  return { kind: "adjust", doc, path, from, by: to - from, ...(entry.secret && { secret: true }) };
}

/** How far conditions hold a number down. That passes, so it must not stop an undo. */
function loweredBy(document: Doc, path: string): number {
  const changed = isDoc(document, "Actor") ? changedScores(document).get(path) : undefined;
  return changed === undefined ? 0 : Math.max(0, numberAt(document, path) - Math.max(0, changed));
}

/** Anything else goes back only if it is still as the card left it. With no entries, it is back already. */
function reverseExactly(world: World, entry: Entry, document: Doc | null): Entry[] | "missed" {
  if (entry.kind === "create") return reverseCreation(world, entry);
  if (entry.kind === "move") return reverseMove(world, entry);
  if (entry.kind === "delete") {
    if (document) return [];
    const { parent } = splitUuid(entry.doc);
    if (parent && !world.find(parent)) return "missed";
    const creation = { kind: "create", doc: entry.doc, name: entry.name, data: entry.data } as const;
    return [isTurnAsLeft(world, entry) ? { ...creation, takesTurn: true } : creation];
  }
  if (!document || entry.kind === "adjust" || entry.kind === "transfer") return "missed";
  if (entry.kind === "skipTime") return [{ ...entry, by: -entry.by }];
  if (entry.kind === "list") return reverseListing(document, entry);
  if (entry.kind !== "set") return isOn(document, entry) === entry.to ? [{ ...entry, to: !entry.to }] : [];

  const now = storedValue(document, entry.path);
  if (isSame(now, entry.from)) return [];
  return unordered(now) === unordered(entry.to) ? [{ ...entry, from: now, to: entry.from }] : "missed";
}

/** A row that isn't found has been edited or deleted, and only an id tells which. */
function reverseListing(document: Doc, entry: EntryOf<"list">): Entry[] | "missed" {
  const back = reversedListing(entry);
  if (isOn(document, entry) === entry.to) return [back];
  const { member, to, replaces } = entry;
  if (!to || !isRecord(member) || (replaces !== undefined && isOn(document, back))) return [];
  return recordsIn(listAt(document, entry.path)).some(({ id }) => id === member.id) ? "missed" : [];
}

/** Deletes what a card made, unless someone has edited it. Foundry would leave an actor's tokens for any player to move. */
function reverseCreation(world: World, { doc, data }: EntryOf<"create">): Entry[] | "missed" {
  const document = findAfterMoves(world, doc);
  if (!document) return [];
  if (!isAsMade(world, document, data)) return "missed";
  if (!isDoc(document, "Actor")) return [deletionOf(document)];

  const { id } = document;
  const tokens = world.all("Scene").flatMap((scene) => scene.tokens.contents.filter(({ actorId }) => actorId === id));
  if (tokens.some(({ actor }) => actor && !isAsMade(world, actor, data))) return "missed";
  const combatants = world.all("Combat").flatMap((combat) => combat.combatants.contents);
  return [...combatants.filter(({ actor }) => actor?.id === id), ...tokens, document].map(deletionOf);
}
