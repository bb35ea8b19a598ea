import { canonical, isSame } from "../data/json";
import { conditionKey } from "./condition";
import type { Entry } from "./entry";
import { combinedListing } from "./listing";

/** Sums a run of entries to one for each value, leaving out whatever ended where it began. */
export function net(entries: readonly Entry[]): Entry[] {
  const sums = new Map<string, Entry>();
  for (const entry of entries) {
    const key = `${entry.doc} ${partChangedBy(entry)}`;
    const isSwap = entry.kind === "list" && entry.replaces !== undefined;
    const keyBefore = isSwap ? `${entry.doc} ${entry.path} ${canonical(entry.replaces)}` : key;
    const earlier = sums.get(keyBefore);
    if (isSwap) sums.delete(keyBefore);
    const sum = earlier ? combine(earlier, entry) : entry;
    if (sum) sums.set(key, sum);
    else sums.delete(keyBefore);
  }
  return [...sums.values()];
}

/** Which part of its document an entry changes. */
export function partChangedBy(entry: Entry): string {
  switch (entry.kind) {
    case "adjust":
    case "set":
      return `${entry.kind} ${entry.path}`;
    case "list":
      return `${entry.path} ${canonical(entry.member)}`;
    case "condition":
      return conditionKey(entry.condition);
    case "status":
    case "skipTime":
      return `${entry.kind} ${entry.id}`;
    default:
      return "whole";
  }
}

function combine(earlier: Entry, later: Entry): Entry | null {
  if ("by" in earlier && "by" in later) {
    const by = earlier.by + later.by;
    return by === 0 ? null : { ...earlier, by };
  }
  if (earlier.kind === "set" && later.kind === "set") {
    return isSame(earlier.from, later.to) ? null : { ...earlier, to: later.to };
  }
  if (earlier.kind === "list" && later.kind === "list") return combinedListing(earlier, later);
  if ("to" in earlier && "to" in later) return earlier.to === later.to ? earlier : null;
  return earlier.kind === later.kind ? later : null;
}
