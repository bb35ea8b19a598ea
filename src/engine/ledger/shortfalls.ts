// Two moves of one number are independent, unless the later one leaves no room to take the earlier one back.
import { type Entry, type EntryOf, isCost } from "../changes/entry";
import { allGameRules } from "../games/registry";
import type { Doc } from "../world/documents";
import { QUANTITY } from "../world/stacks";
import { boundsOf, numberAt } from "../world/values";
import type { World } from "../world/world";
import { distanceMoved } from "./plan";

function floorOf(world: World, { doc, path }: EntryOf<"adjust">): number {
  const document = world.find(doc);
  // A stack that has been given away whole is one of none, which an undo may bring back.
  if (!document) return path === QUANTITY ? 0 : -Infinity;
  return boundsOf(document, path).floor;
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
    if (change.kind !== "adjust") return false;
    const own = entries.filter(({ doc }) => doc === change.doc);
    if (change.by < 0) return document !== null && cutsOff(document, change, { own, changes, since });
    const spendsIt = (entry: Entry): boolean =>
      entry.kind === "adjust" && entry.path === change.path && entry.by < 0 && isSpending(entry);
    const floor = document ? boundsWithout(document, change, changes).floor : floorOf(world, change);
    return (document ? numberAt(document, change.path) : 0) - change.by < floor && own.some(spendsIt);
  });
}

/** A number's bounds, as they would be with these entries taken back. */
function boundsWithout(
  document: Doc,
  { doc, path }: EntryOf<"adjust">,
  entries: readonly Entry[],
): { floor: number; ceiling: number } {
  return boundsOf(document, path, (other) => -distanceMoved(entries, doc, other));
}

/** Whether a card's `own` entries have lowered a maximum below where a loss must return to. */
function cutsOff(
  document: Doc,
  loss: EntryOf<"adjust">,
  { own, changes, since }: Record<"own" | "changes" | "since", readonly Entry[]>,
): boolean {
  const ceilingWithout = (entries: readonly Entry[]): number => boundsWithout(document, loss, entries).ceiling;
  const ceiling = ceilingWithout(changes);
  // A maximum may be worked out from any score, or from what its owner is, so a card that set one counts as having lowered it.
  const setsScore = own.some(
    (entry) =>
      entry.kind === "set" && entry.path.startsWith("system.") && ["number", "string"].includes(typeof entry.to),
  );
  const lowersIt = ceilingWithout([...changes, ...own]) > ceiling;
  if (!setsScore && !lowersIt) return false;

  // Whatever has raised it again can be undone by itself, so that is left out.
  const raisesIt = (entry: Entry): boolean => entry.doc === loss.doc && ceilingWithout([entry]) < ceilingWithout([]);
  const raises = since.filter((entry) => (entry.order ?? -1) > (loss.order ?? -1) && raisesIt(entry));
  const lowest = Math.min(ceiling, ceilingWithout([...changes.filter((each) => !raisesIt(each)), ...raises]));
  const now = numberAt(document, loss.path);
  return Math.max(now - loss.by, now - distanceMoved(since, loss.doc, loss.path)) > ceiling || loss.from > lowest;
}
