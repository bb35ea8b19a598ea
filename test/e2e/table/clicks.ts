import type { Seat } from "./seat.ts";

/** Counts the presses of the mouse while `work` runs. */
export async function clicksIn(seat: Seat, work: () => Promise<void>): Promise<number> {
  await seat.do(() => {
    const counter = globalThis as any;
    if (counter.clicks === undefined) addEventListener("mousedown", () => counter.clicks++, { capture: true });
    counter.clicks = 0;
  });
  await work();
  return seat.run(() => (globalThis as any).clicks);
}
