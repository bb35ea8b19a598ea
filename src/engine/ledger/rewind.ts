// A run of changes to one document, where they can't be reversed one by one.
import * as v from "valibot";
import type { Entry, EntryOf } from "../changes/entry";
import { listAfter, reversedListing } from "../changes/listing";
import { type Data, isSame, Json } from "../data/json";
import { setValueAt, valueAt } from "../data/paths";
import { substanceOf } from "./made";
import { movement } from "./plan";

/** A copy of a document's source as it was before these changes to its values. */
export function rewound(source: Data, entries: readonly Entry[]): Data {
  const copy = structuredClone(source);
  for (const entry of entries.toReversed()) {
    if (entry.kind === "adjust") setValueAt(copy, entry.path, Number(valueAt(copy, entry.path)) - entry.by);
    if (entry.kind === "set") setValueAt(copy, entry.path, entry.from);
    if (entry.kind !== "list") continue;
    const list = valueAt(copy, entry.path);
    setValueAt(copy, entry.path, listAfter(Array.isArray(list) ? list : [], reversedListing(entry)));
  }
  return copy;
}

/** Leaves out each deletion that an overrule has taken back, with the creation that did so. */
export function withoutRestorations(entries: readonly Entry[]): Entry[] {
  const kept = new Set(entries);
  const deletions = new Map<string, EntryOf<"delete">>();
  for (const entry of entries) {
    if (entry.kind === "delete") deletions.set(entry.doc, entry);
    const deletion = entry.kind === "create" && deletions.get(entry.doc);
    if (deletion && isSameAgain(deletion, entry) && kept.delete(deletion)) kept.delete(entry);
  }
  return [...kept];
}

/** An action may also put another document in one's place, under the same id. */
function isSameAgain(deletion: EntryOf<"delete">, creation: EntryOf<"create">): boolean {
  return isSame(substanceOf(deletion.data), creation.data);
}

/** Moves the changes that came before a document's deletion into what Undo puts back. */
export function foldedIntoDeletions(entries: readonly Entry[]): Entry[] {
  const deletedAt = new Map(
    entries.flatMap(({ kind, doc }, index) => (kind === "delete" ? [[doc, index] as const] : [])),
  );
  const isFolded = (entry: Entry, index: number): boolean =>
    "path" in entry && index < (deletedAt.get(entry.doc) ?? -1);
  const folded = entries.filter(isFolded);
  return entries.flatMap((entry, index): Entry[] => {
    if (entry.kind !== "delete") return isFolded(entry, index) ? [] : [entry];
    return [
      {
        ...entry,
        data: rewound(
          entry.data,
          folded.filter(({ doc }) => doc === entry.doc),
        ),
      },
    ];
  });
}

function isOnSameValue(a: Entry, b: Entry): boolean {
  return "path" in a && "path" in b && a.doc === b.doc && a.path === b.path;
}

/** A number that was both set and adjusted counts as set once. Other cards may have moved it between, so amounts are kept. */
export function withAdjustmentsAsSets(entries: readonly Entry[]): Entry[] {
  const sets = entries.filter(({ kind }) => kind === "set");
  return entries.flatMap((entry, index): Entry[] => {
    if (entry.kind === "adjust") return sets.some((each) => isOnSameValue(each, entry)) ? [] : [entry];
    if (entry.kind !== "set" || typeof entry.from !== "number" || typeof entry.to !== "number") return [entry];
    const [before, after] = [entries.slice(0, index), entries.slice(index + 1)].map((part) =>
      movement(part, entry.doc, entry.path),
    );
    return [{ ...entry, from: entry.from - (before ?? 0), to: entry.to + (after ?? 0) }];
  });
}

/** The same for a list that was set whole, and also had members put in or taken out. */
export function withMembersAsSets(entries: readonly Entry[]): Entry[] {
  const sets = entries.filter(({ kind }) => kind === "set");
  return entries.flatMap((entry, index): Entry[] => {
    if (entry.kind === "list") return sets.some((each) => isOnSameValue(each, entry)) ? [] : [entry];
    if (entry.kind !== "set") return [entry];
    const [before = [], after = []] = [entries.slice(0, index), entries.slice(index + 1)].map((part) =>
      part.flatMap((each) => (each.kind === "list" && isOnSameValue(each, entry) ? [{ ...each, path: "list" }] : [])),
    );
    const without = (list: Json, members: readonly Entry[]): Json => v.parse(Json, rewound({ list }, members).list);
    if (before.length + after.length === 0) return [entry];
    return [
      { ...entry, from: without(entry.from, before), to: without(entry.to, after.flatMap(inverseOf).toReversed()) },
    ];
  });
}

/** What was made, with the changes that the same run went on to make to it. Only others count as edits. */
export function asLastLeft(entry: Entry, done: readonly Entry[]): Entry {
  return entry.kind === "create" ? { ...entry, data: dataAfter(entry, done) } : entry;
}

function dataAfter(entry: EntryOf<"create">, done: readonly Entry[]): Data {
  const forwards = done
    .filter(({ doc }) => doc === entry.doc)
    .flatMap(inverseOf)
    .toReversed();
  return rewound(entry.data, forwards);
}

function inverseOf(entry: Entry): Entry[] {
  if (entry.kind === "adjust") return [{ ...entry, by: -entry.by }];
  if (entry.kind === "set") return [{ ...entry, from: entry.to, to: entry.from }];
  return entry.kind === "list" ? [reversedListing(entry)] : [];
}

/** A document that was deleted, and another that was made under its id. */
export interface Replacement {
  deletion: EntryOf<"delete">;
  creation: EntryOf<"create">;
}

/** Each is as it was before the run, and as the run left it. `net` would take the two for no change at all. */
export function replacementsIn(entries: readonly Entry[]): Replacement[] {
  const deleted = new Set(entries.flatMap(({ kind, doc }) => (kind === "delete" ? doc : [])));
  return [...deleted].flatMap((uuid) => {
    const own = entries.filter(({ doc }) => doc === uuid);
    const wholes = own.filter(({ kind }) => kind === "create" || kind === "delete");
    const [first, last] = [wholes[0], wholes.at(-1)];
    if (first?.kind !== "delete" || last?.kind !== "create") return [];
    const deletion = { ...first, data: rewound(first.data, own.slice(0, own.indexOf(first))) };
    const creation = { ...last, data: dataAfter(last, own.slice(own.indexOf(last))) };
    return isSameAgain(deletion, last) ? [] : [{ deletion, creation }];
  });
}
