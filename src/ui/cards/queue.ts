// A card with many rows still to answer shows the next few, so that it fits on a screen.
import { type CardRecord, type cardView, localize, stepAt } from "../../engine";

type Row = ReturnType<typeof cardView>["steps"][number];

const ROWS_SHOWN = 3;

interface QueueView {
  steps: Row[];
  queue?: { summary: string; steps: Row[] };
}

/** A step's id, and those of the steps that led to it. */
function lineOf(record: CardRecord, id: number): number[] {
  const { parent } = stepAt(record, id);
  return parent === undefined ? [id] : [id, ...lineOf(record, parent)];
}

/** The rows that this user can answer stay on show ahead of those that wait for others. */
export function withQueue(record: CardRecord, steps: Row[]): QueueView {
  const waiting = steps.filter(({ isOpen, name }) => isOpen && name);
  const later = waiting.toSorted((a, b) => Number(!a.answers) - Number(!b.answers)).slice(ROWS_SHOWN);
  // One row takes little more room than the line that would stand for it.
  if (later.length < 2) return { steps };

  // Another's row, such as the attack of one of a crowd, goes with the answer that it waits for.
  const leadingTo = (rows: Row[]): Set<number> => new Set(rows.flatMap(({ id }) => lineOf(record, id)));
  const queued = leadingTo(later);
  const kept = leadingTo(steps.filter(({ id }) => !queued.has(id)));
  const isQueued = ({ id, name }: Row): boolean => Boolean(name) && queued.has(id) && !kept.has(id);
  return {
    steps: steps.filter((row) => !isQueued(row)),
    queue: { summary: localize("card.queued", { count: later.length }), steps: steps.filter(isQueued) },
  };
}
