import { odds as exact } from "../../src/dice/index.ts";
import { type Figure, median, rounded } from "./measure.ts";

function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** As lean as sampling gets: no arrays are made, and each pool is only counted by face. */
function sample(dice: number, rolls: number): number {
  const lead = new Int8Array(10);
  let wins = 0;
  for (let roll = 0; roll < rolls; roll++) {
    lead.fill(0);
    for (let die = 0; die < 2 * dice; die++) lead[(Math.random() * 10) | 0]! += die < dice ? 1 : -1;
    if ((lead.findLast((each) => each !== 0) ?? 0) > 0) wins++;
  }
  return wins / rolls;
}

export async function* odds(): AsyncIterable<Figure> {
  const sampled = time(() => sample(20, 1_000_000));
  for (const dice of [20, 100]) {
    // Each call asks something new, so that no cache could answer it.
    const took = median(
      [-2, -1, 0, 1, 2].map((more) =>
        time(() => exact.opposedPools({ dice: dice - Math.abs(more), against: dice - (more > 0 ? 1 : 0), faces: 10 })),
      ),
    );
    if (dice === 20) {
      const measured = `${rounded(took)} ms, ${rounded(sampled / took)} times faster than sampling (${rounded(sampled)} ms)`;
      yield { what: "Odds for 20 against 20 d10", measured, budget: "100 times", met: sampled / took >= 100 };
    } else {
      yield {
        what: "Odds for 100 against 100 d10, the limit",
        measured: `${rounded(took)} ms`,
        budget: "none",
        met: true,
      };
    }
  }
}
