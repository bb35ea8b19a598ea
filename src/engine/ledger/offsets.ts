// A number stops at its bounds, so undoing a wound that has been healed gives nothing back. The healing has then
// healed nothing, and its own undo must take nothing away. An offset remembers that.
import { allEntriesOf, type CardRecord, entriesOf, Offset, peekAtCard } from "../cards/record";
import type { Entry } from "../changes/entry";
import { net } from "../changes/net";
import { readList, recordsIn } from "../data/json";
import type { World } from "../world/world";
import { standingCards } from "./history";
import { movement } from "./plan";

function offsetsTo(world: World, cardId: string): Offset[] {
  const all = world.all("ChatMessage").flatMap((card) => readList(Offset, recordsIn(peekAtCard(card).offsets)));
  return all.filter(({ card }) => card === cardId);
}

/** A card's changes, less whatever other undos have cancelled. */
export function changesThatStand(world: World, cardId: string, record: CardRecord): Entry[] {
  const entries = allEntriesOf(record);
  const offsets = net(
    offsetsTo(world, cardId).map(({ doc, path, by }) => ({ kind: "adjust", doc, path, from: 0, by })),
  );
  const cancelled = offsets.flatMap((offset) =>
    offset.kind === "adjust"
      ? [{ ...offset, by: partCancelled(offset.by, movement(entries, offset.doc, offset.path)) }]
      : [],
  );
  return [...entries, ...cancelled];
}

/** As much of `by` as a move the other way can take up. */
function partCancelled(by: number, move: number): number {
  return by * move < 0 ? Math.sign(by) * Math.min(Math.abs(by), Math.abs(move)) : 0;
}

/** Sets what an undo couldn't reverse against the newest cards that moved the same numbers the other way. */
export function offsetsFor(world: World, cardId: string, missed: readonly Entry[]): Offset[] {
  const numbers = missed.filter((entry) => entry.kind === "adjust");
  const others = numbers.length > 0 ? standingCards(world).filter(({ id }) => id !== cardId) : [];
  return numbers.flatMap(({ doc, path, by: unreversed }) => {
    let left = unreversed;
    return others.flatMap(({ id, record }) => {
      if (left === 0 || movement(record.steps.flatMap(entriesOf), doc, path) === 0) return [];
      const by = partCancelled(left, movement(changesThatStand(world, id, record), doc, path));
      left -= by;
      return by === 0 ? [] : [{ card: id, doc, path, by }];
    });
  });
}
