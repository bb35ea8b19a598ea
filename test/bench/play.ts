import { availableParallelism } from "node:os";
import { playAll, STAGES } from "../campaigns/pool.ts";
import { type Figure, rounded } from "./measure.ts";

const BUDGET = 2000;

/** In CPU time, so that other work on the machine doesn't count against it. */
export async function* play(): AsyncIterable<Figure> {
  const { actions, cpuSeconds } = await playAll(STAGES, { actions: 30_000, seed: 1 });
  const [byCore, cores] = [actions / cpuSeconds, availableParallelism()];
  yield {
    what: "Simulated actions a second, with every check",
    measured: `${rounded(byCore * cores)} (${rounded(byCore)} on each of ${cores} cores)`,
    budget: `${rounded(BUDGET)} or more`,
    met: byCore * cores >= BUDGET,
  };
}
