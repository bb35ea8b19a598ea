// A card with many rows still to answer shows the next few, so that it fits on a screen.
import { type cardView, localize } from "../../engine";

type Row = ReturnType<typeof cardView>["steps"][number];

const ROWS_SHOWN = 3;

interface QueueView {
  steps: Row[];
  queue?: { summary: string; steps: Row[] };
}

/** The rows that this user can answer stay on show ahead of those that wait for others. */
export function withQueue(steps: Row[]): QueueView {
  const waiting = steps.filter(({ isOpen, name }) => isOpen && name);
  const queued = new Set(waiting.toSorted((a, b) => Number(!a.answers) - Number(!b.answers)).slice(ROWS_SHOWN));
  // One row takes little more room than the line that would stand for it.
  if (queued.size < 2) return { steps };
  return {
    steps: steps.filter((row) => !queued.has(row)),
    queue: { summary: localize("card.queued", { count: queued.size }), steps: steps.filter((row) => queued.has(row)) },
  };
}
