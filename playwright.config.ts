import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { GUESSES } from "./test/host/common/guesses.ts";
import { findChrome } from "./tools/chrome.ts";

// Only `npm run test:foundry` sets this, so a FOUNDRY_URL left in a shell changes no other command.
const inFoundry = process.env.SORCERIES_VENUE === "foundry";

const EVENINGS = "evening.spec.ts";
const opposite = process.env.OPPOSITE?.split(",") ?? GUESSES;

/** A tab is gone before V8's optimisers and helper threads have earned back their time. */
const V8_FLAGS = ["--no-turbofan", "--no-maglev", "--single-threaded-gc"];

/** The ways of playing the evenings that only `ALL_EVENINGS=1` adds. */
const moreEvenings = [
  { name: "usual-v13", metadata: { generation: 13 } },
  { name: "opposite-v14", metadata: { generation: 14, opposite } },
  { name: "slow-v13", metadata: { generation: 13, latency: [50, 150] } },
  { name: "slow-v14", metadata: { generation: 14, latency: [50, 150] } },
].map((project) => ({ ...project, testMatch: EVENINGS }));

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "**/*.spec.ts",
  projects: inFoundry
    ? [{ name: "foundry", grepInvert: /@host/ }]
    : [
        { name: "v14", metadata: { generation: 14 } },
        // Each evening is played twice, and the second differs from the first in both its generation and its guesses.
        { name: "opposite-v13", metadata: { generation: 13, opposite }, testMatch: [EVENINGS, "contract.spec.ts"] },
        // A test that meets no difference between the generations runs on one.
        { name: "v13", metadata: { generation: 13 }, grepInvert: /@v14/, testIgnore: EVENINGS },
        ...(process.env.ALL_EVENINGS ? moreEvenings : []),
      ],
  workers: inFoundry ? 1 : Math.min(2, availableParallelism()),
  globalSetup: inFoundry ? "./test/e2e/table/check-world.ts" : undefined,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only there to end a hang: a scenario drives several browsers, and speed is never asserted.
  timeout: 180_000,
  expect: { timeout: process.env.QUICK ? 3000 : 10_000 },
  use: {
    launchOptions: { executablePath: findChrome(), args: [`--js-flags=${V8_FLAGS.join(" ")}`] },
  },
});
