// Macros see this module as `game.system.api.dice`. docs/macros.md lists the part of it that is promised.
export * from "./formula";
export * as odds from "./odds";
export * from "./percentile";
export * from "./pool-odds";
export * from "./save";
export * from "./successes";
export * from "./two-dice";
export * from "./victories";
