// Two moves of one number are independent, unless the later one leaves no room to take the earlier one back.
import { type Entry, type EntryOf, isCost } from "../changes/entry";
import { allGameRules } from "../games/registry";
import { boundsOf, numberAt } from "../world/values";
import type { World } from "../world/world";
import { distanceMoved } from "./plan";

function floorOf(world: World, { doc, path }: EntryOf<"adjust">): number {
  const document = world.find(doc);
  return document ? boundsOf(document, path).floor : -Infinity;
}

function isSpending(entry: EntryOf<"adjust">): boolean {
  return isCost(entry) || allGameRules().some(({ currencies }) => currencies?.includes(entry.path));
}

/** Whether a cost could be paid only thanks to an earlier gain. */
export function spendsGain(world: World, cost: EntryOf<"adjust">, gain: EntryOf<"adjust">): boolean {
  return isSpending(cost) && cost.by < 0 && gain.by > 0 && cost.from - gain.by + cost.by < floorOf(world, cost);
}

/**
 * Whether a card's entries have spent what these changes gave, or lowered the maximum that they must return to.
 * `since` is all that stands from these changes on.
 */
export function blocksReturn(
  world: World,
  entries: readonly Entry[],
  changes: readonly Entry[],
  since: readonly Entry[],
): boolean {
  return changes.some((change) => {
    const document = world.find(change.doc);
    if (change.kind !== "adjust" || !document) return false;
    const own = entries.filter(({ doc }) => doc === change.doc);
    const restored = numberAt(document, change.path) - change.by;
    const shiftBack =
      (among: readonly Entry[]) =>
      (path: string): number =>
        -distanceMoved(among, change.doc, path);
    const { floor, ceiling } = boundsOf(document, change.path, shiftBack(changes));
    if (change.by < 0) {
      // A maximum may be worked out from any score, so a card that set one counts as having lowered it.
      const setsScore = own.some(
        (entry) => entry.kind === "set" && entry.path.startsWith("system.") && typeof entry.to === "number",
      );
      const lowersIt = boundsOf(document, change.path, shiftBack([...changes, ...own])).ceiling > ceiling;
      if (!setsScore && !lowersIt) return false;
      const before = numberAt(document, change.path) - distanceMoved(since, change.doc, change.path);
      return Math.max(restored, change.from, before) > ceiling;
    }
    const spendsIt = (entry: Entry): boolean =>
      entry.kind === "adjust" && entry.path === change.path && entry.by < 0 && isSpending(entry);
    return restored < floor && own.some(spendsIt);
  });
}
