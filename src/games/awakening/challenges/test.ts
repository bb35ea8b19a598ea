import { defineAction } from "../../../engine";
import { APPROACH_FIELDS } from "../rolling/choices";
import { stakeChoice } from "../rolling/stakes";
import { difficultyChoices, rollAgainstDc } from "./difficulty";

/** A roll against a DC that a spell has called for. */
export const test = defineAction({
  ...rollAgainstDc,
  id: "awakening.test",
  followUp: true,
  choices: { ...difficultyChoices, stake: stakeChoice },
  form: () => APPROACH_FIELDS,
});
