// Macros see this module as `game.system.api.dice`.
export * as odds from "./odds";
export { opposedSave, save } from "./save";
export { victories } from "./victories";
export { opposedPercentile, percentile } from "./percentile";
export { twoDice } from "./two-dice";
export { successes } from "./successes";
