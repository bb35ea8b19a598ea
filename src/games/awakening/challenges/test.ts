import { defineAction } from "../../../engine";
import { APPROACH_FIELDS } from "../rolling/choices";
import { stakeChoice } from "../rolling/stakes";
import { difficultyChoices, rollAgainstDc } from "./difficulty";
import { whyStakeLapsed } from "./settle";

/** A roll against a DC that a spell has called for. */
export const test = defineAction({
  ...rollAgainstDc,
  id: "awakening.test",
  followUp: true,
  choices: { ...difficultyChoices, stake: stakeChoice },
  lapses: ({ world, choices }) => whyStakeLapsed(world, choices.stake),
  form: () => APPROACH_FIELDS,
});
