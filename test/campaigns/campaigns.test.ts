import { expect, test } from "vitest";
import { playAll, runJobs, STAGES } from "./pool.ts";

const ACTIONS = 20_000;
const FAULTS_TOLD = 4;

test("random campaigns reach every action, and pass every check", { timeout: 1_800_000 }, async () => {
  const { actions, unreached, faults } = await playAll(STAGES, { actions: ACTIONS, seed: 1, untilReached: true });
  const told = await runJobs<string>([...faults.values()].slice(0, FAULTS_TOLD).map(({ job }) => job));
  expect([...faults.keys()], `\n${told.join("\n\n")}\n`).toEqual([]);
  expect(unreached, "actions that no campaign reached").toEqual([]);
  expect(actions).toBeGreaterThanOrEqual(ACTIONS);
});
