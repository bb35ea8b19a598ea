import { expect, test } from "vitest";
import { KNOWN_FAULTS } from "./known-faults.ts";
import { playAll, runJobs, STAGES } from "./pool.ts";

const ACTIONS = 20_000;
const FAULTS_TOLD = 4;

test("random campaigns reach every action, and pass every check", { timeout: 1_800_000 }, async () => {
  const { actions, unreached, faults } = await playAll(STAGES, { actions: ACTIONS, seed: 1, untilReached: true });
  const unknown = [...faults].flatMap(([kind, { job }]) => (kind in KNOWN_FAULTS ? [] : [job]));
  const told = await runJobs<string>(unknown.slice(0, FAULTS_TOLD));
  expect([...faults.keys()].sort(), `\n${told.join("\n\n")}\n`).toEqual(Object.keys(KNOWN_FAULTS).sort());
  expect(unreached, "actions that no campaign reached").toEqual([]);
  expect(actions).toBeGreaterThanOrEqual(ACTIONS);
});
