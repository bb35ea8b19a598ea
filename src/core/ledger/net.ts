import { canonical, isAlike } from "../json";
import type { Entry } from "./change";

/** Sums a run of entries to one for each value, leaving out whatever ended where it began. */
export function net(entries: readonly Entry[]): Entry[] {
  const sums = new Map<string, Entry>();
  for (const entry of entries) {
    const key = subjectOf(entry);
    const earlier = sums.get(key);
    const sum = earlier ? combine(earlier, entry) : entry;
    if (sum) sums.set(key, sum);
    else sums.delete(key);
  }
  return [...sums.values()];
}

function subjectOf(entry: Entry): string {
  if (entry.kind === "create" || entry.kind === "delete" || entry.kind === "move") return entry.doc;
  if (entry.kind === "list") return `${entry.doc} ${entry.path} ${canonical(entry.member)}`;
  return `${entry.doc} ${entry.kind} ${entry.kind === "status" ? entry.id : entry.path}`;
}

function combine(earlier: Entry, later: Entry): Entry | null {
  if (earlier.kind === "adjust" && later.kind === "adjust") {
    const by = earlier.by + later.by;
    return by === 0 ? null : { ...earlier, by };
  }
  if (earlier.kind === "set" && later.kind === "set") {
    return isAlike(earlier.from, later.to) ? null : { ...earlier, to: later.to };
  }
  if ("to" in earlier && "to" in later) return earlier.to === later.to ? earlier : null;
  return earlier.kind === later.kind ? later : null;
}
