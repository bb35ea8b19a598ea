import { defaultExclude, defineConfig } from "vitest/config";

// Apart from vite.config.ts, so that unit tests don't wait for its type check.
export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // The sixth game's tests run in the copy of the project that test/e2e/core/sixth-game.spec.ts adds it to.
    exclude: [...defaultExclude, "test/sixth-game/**"],
    // Loading the games takes longer than most files' tests, and every test has a world of its own.
    isolate: false,
    // Vitest would leave one core idle.
    maxWorkers: "100%",
    // Only there to end a hang: some tests start processes, and speed is never asserted.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
