// A number stops at its bounds, so undoing a wound that has been healed gives nothing back. The healing has then
// healed nothing, and its own undo must take nothing away. An offset remembers that.
import { allEntriesOf, type CardRecord, entriesOf, Offset, peekAtCard } from "../cards/record";
import type { Entry } from "../changes/entry";
import { readList, recordsIn } from "../data/json";
import type { World } from "../world/world";
import { standingCards } from "./history";
import { movement } from "./plan";

/** Each step's changes, less whatever other undos have cancelled. */
export function changesThatStand(world: World, cardId: string, record: CardRecord): Entry[][] {
  const stored = world.all("ChatMessage").flatMap((card) => recordsIn(peekAtCard(card).offsets));
  const offsets = readList(
    Offset,
    stored.filter(({ card }) => card === cardId),
  );
  const cancelled = new Map<Entry | undefined, number>();
  for (const { order, doc, path, by } of offsets) {
    const entry = allEntriesOf(record).findLast(
      (each) => movement([each], doc, path) !== 0 && (order === undefined || each.order === order),
    );
    cancelled.set(entry, (cancelled.get(entry) ?? 0) + by);
  }
  const asItStands = (entry: Entry): Entry =>
    entry.kind === "adjust" ? { ...entry, by: entry.by + (cancelled.get(entry) ?? 0) } : entry;
  return record.steps.map((step) => entriesOf(step).map(asItStands));
}

/** As much of `by` as a move the other way can take up. */
function partCancelled(by: number, move: number): number {
  return by * move < 0 ? Math.sign(by) * Math.min(Math.abs(by), Math.abs(move)) : 0;
}

/** Sets what an undo couldn't reverse against the newest steps that moved the same numbers the other way. */
export function offsetsFor(world: World, missed: readonly Entry[], undone: string): Offset[] {
  const numbers = missed.filter((entry) => entry.kind === "adjust");
  const others = numbers.length > 0 ? standingCards(world).filter(({ id }) => id !== undone) : [];
  return numbers.flatMap(({ doc, path, by: unreversed }) => {
    const movesIt = (entry: Entry): boolean => movement([entry], doc, path) !== 0;
    const moves = others.flatMap(({ id, record }) => {
      const steps = record.steps.flatMap(entriesOf).some(movesIt) ? changesThatStand(world, id, record) : [];
      return steps.map((all) => ({ card: id, order: all.findLast(movesIt)?.order, by: movement(all, doc, path) }));
    });
    let left = unreversed;
    return moves
      .toSorted((a, b) => (b.order ?? -1) - (a.order ?? -1))
      .flatMap((move) => {
        const by = partCancelled(left, move.by);
        left -= by;
        return by === 0 ? [] : [{ ...move, doc, path, by }];
      });
  });
}
