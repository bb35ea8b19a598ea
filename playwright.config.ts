import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChrome } from "./tools/chrome.ts";

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "**/*.spec.ts",
  projects: [13, 14].map((generation) => ({ name: `v${generation}`, metadata: { generation } })),
  workers: Math.min(2, availableParallelism()),
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only there to end a hang: a scenario drives several browsers, and speed is never asserted.
  timeout: 180_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChrome() },
  },
});
