import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChrome } from "./tools/chrome.ts";

// Only `npm run test:foundry` sets this, so a FOUNDRY_URL left in a shell changes no other command.
const inFoundry = process.env.SORCERIES_VENUE === "foundry";

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "**/*.spec.ts",
  projects: inFoundry
    ? [{ name: "foundry", grepInvert: /@host/ }]
    : [
        // A test that meets no difference between the generations runs on one.
        { name: "v13", metadata: { generation: 13 }, grepInvert: /@v14/ },
        { name: "v14", metadata: { generation: 14 } },
      ],
  workers: inFoundry ? 1 : Math.min(2, availableParallelism()),
  globalSetup: inFoundry ? "./test/e2e/table/check-world.ts" : undefined,
  // A card is replaced whole when anyone adds to it, which can swallow a click. A retried test is reported as flaky.
  retries: process.env.CI && !inFoundry ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only there to end a hang: a scenario drives several browsers, and speed is never asserted.
  timeout: 180_000,
  expect: { timeout: process.env.QUICK ? 3000 : 10_000 },
  use: {
    launchOptions: { executablePath: findChrome() },
  },
});
