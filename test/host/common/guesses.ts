import { runtime } from "./runtime";

/** Where Foundry's behaviour isn't established. docs/test-host.md says what each of these means, both ways. */
export const GUESSES = [
  "badDataResolves",
  "refusalRejects",
  "integersRound",
  "argumentsSurvive",
  "takenIdReplaces",
  "playersCreateNothing",
  "playersKeepTheirActors",
  "playersCannotShare",
  "playersOnlyTakeTurns",
  "playersFlagCombatants",
  "cardsNeedOwners",
  "shuffleOnlySorts",
  "cardsAnnounce",
  "tiesById",
  "sortIsUnbound",
  "turnFollowsCombatant",
  "turnEventsOnGm",
  "turnEventsForwards",
  "skippedTurnsAreSilent",
  "statusIsPermanent",
  "gmMissesWhispers",
  "blindHidesOnlyRolls",
  "tablesRollAgain",
  "onlyV14DisablesButtons",
  "onlyV14EditorSaves",
  "detachKeepsElement",
  "everyTabIsQueried",
  "queryIsAnonymous",
  "markupIsBare",
  "coreStylesIntrude",
  "systemDisplayWins",
] as const;

export type Guess = (typeof GUESSES)[number];

/** Whether the host makes its usual guess, and not the opposite. */
export function guess(name: Guess, opposite = runtime.opposite): boolean {
  return !opposite.includes(name);
}
