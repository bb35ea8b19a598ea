// A number stops at its bounds, so undoing a wound that has been healed gives nothing back. The healing has then
// healed nothing, and its own undo must take nothing away. An offset remembers that.
import { allEntriesOf, type CardRecord, entriesOf, Offset, peekAtCard } from "../cards/record";
import type { Entry } from "../changes/entry";
import { readList, recordsIn } from "../data/json";
import { originalUuid } from "../world/uuid";
import type { World } from "../world/world";
import { echoesKept } from "./echoes";
import { standingCards } from "./history";
import { movement } from "./plan";

/** Each step's changes and the echoes that tokens have kept, less whatever other undos have cancelled. */
export function changesThatStand(world: World, cardId: string, record: CardRecord): Entry[][] {
  const stored = world.all("ChatMessage").flatMap((card) => recordsIn(peekAtCard(card).offsets));
  const offsets = readList(
    Offset,
    stored.filter(({ card }) => card === cardId),
  );
  const [asItStands, echoesOf] = [lessOffsets(allEntriesOf(record), offsets), echoesKept(world)];
  return record.steps.map((step) =>
    entriesOf(step)
      .map(asItStands)
      .flatMap((entry) => {
        const echoes = echoesOf(entry, record);
        return [entry, ...echoes.map(lessOffsets(echoes, offsets))];
      }),
  );
}

/** Gives any of these entries as the offsets leave it. */
function lessOffsets(entries: readonly Entry[], offsets: readonly Offset[]): (entry: Entry) => Entry {
  const cancelled = new Map<Entry | undefined, number>();
  for (const { order, doc, path, by } of offsets) {
    const entry = entries.findLast(
      (each) =>
        each.kind === "adjust" &&
        each.doc === doc &&
        each.path === path &&
        (order === undefined || each.order === order),
    );
    cancelled.set(entry, (cancelled.get(entry) ?? 0) + by);
  }
  return (entry) => (entry.kind === "adjust" ? { ...entry, by: entry.by + (cancelled.get(entry) ?? 0) } : entry);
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
    const reachesIt = (entry: Entry): boolean => movesIt(entry) || movement([entry], originalUuid(doc), path) !== 0;
    const moves = others.flatMap(({ id, record }) => {
      const steps = record.steps.flatMap(entriesOf).some(reachesIt) ? changesThatStand(world, id, record) : [];
      return steps.map((all) => ({ card: id, order: all.findLast(movesIt)?.order, all }));
    });
    let left = unreversed;
    return moves
      .toSorted((a, b) => (b.order ?? -1) - (a.order ?? -1))
      .flatMap(({ all, ...move }) => {
        const by = partCancelled(left, movement(all, doc, path));
        left -= by;
        const offset = { ...move, doc, path, by };
        return by === 0 ? [] : [offset, ...keptFromEchoes(offset, all)];
      });
  });
}

/** An echo goes by its change as that stands. A token that is loose by now had no share in this undo. */
function keptFromEchoes(offset: Offset, entries: readonly Entry[]): Offset[] {
  const isEcho = ({ doc, order }: Entry): boolean =>
    order === offset.order && doc !== offset.doc && originalUuid(doc) === offset.doc;
  return entries.filter(isEcho).map(({ doc }) => ({ ...offset, doc, by: -offset.by }));
}
