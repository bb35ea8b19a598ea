import * as v from "valibot";
import { type ChoiceTable, dataChoice, wholeSchema } from "../../../engine";

export const MAX_ASPECTS = 30;

export function aspectChoiceName(index: number): string {
  return `aspect${index + 1}`;
}

/** `aspect1`, `aspect2`… in the order of a table: a number of successes, or `true` for a special effect. */
export const aspectChoices: ChoiceTable = Object.fromEntries(
  Array.from({ length: MAX_ASPECTS }, (_, index) => [
    aspectChoiceName(index),
    dataChoice(v.optional(v.union([v.boolean(), wholeSchema(0)]))),
  ]),
);
