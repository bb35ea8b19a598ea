import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { GUESSES } from "./test/host/common/guesses.ts";
import { findChrome } from "./tools/chrome.ts";

// Only `npm run test:foundry` sets this, so a FOUNDRY_URL left in a shell changes no other command.
const inFoundry = process.env.SORCERIES_VENUE === "foundry";

const EVENINGS = "evening.spec.ts";
const slowLines = [13, 14].map((generation) => {
  return { name: `slow-v${generation}`, metadata: { generation, latency: [50, 150] }, testMatch: EVENINGS };
});

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "**/*.spec.ts",
  projects: inFoundry
    ? [{ name: "foundry", grepInvert: /@host/ }]
    : [
        // A test that meets no difference between the generations runs on one.
        { name: "v13", metadata: { generation: 13 }, grepInvert: /@v14/ },
        { name: "v14", metadata: { generation: 14 } },
        {
          name: "opposite",
          metadata: { generation: 14, opposite: process.env.OPPOSITE?.split(",") ?? GUESSES },
          testMatch: [EVENINGS, "contract.spec.ts"],
        },
        ...(process.env.SLOW ? slowLines : []),
      ],
  workers: inFoundry ? 1 : Math.min(2, availableParallelism()),
  globalSetup: inFoundry ? "./test/e2e/table/check-world.ts" : undefined,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only there to end a hang: a scenario drives several browsers, and speed is never asserted.
  timeout: 180_000,
  expect: { timeout: process.env.QUICK ? 3000 : 10_000 },
  use: {
    launchOptions: { executablePath: findChrome() },
  },
});
