import { itemChoice, toggleChoice } from "../../../engine";
import { chosenPart } from "../pools/side";
import { labelOf } from "../strings";
import { actionChoices, scoreChoice } from "./choices";
import { opponentOrDiceChoices } from "./opponent";
import { defineRoll } from "./rules";

/** Text, "Basic Rolls": any score, against whatever opposes it. */
export const plainRoll = defineRoll({
  kind: "roll",
  choices: {
    ...opponentOrDiceChoices,
    /** A Past, as the score. */
    item: itemChoice(),
    score: scoreChoice("will"),
    ...actionChoices,
    perceiving: toggleChoice(),
  },
  title: (_rolling, { terms }) => labelOf(terms[0]?.[0] ?? ""),
  prompt: ({ score }) => ({ name: labelOf(score) }),
  pool: ({ world, actor, choices }) => ({
    base: [chosenPart(world, actor, choices.score)],
    isPerceiving: choices.perceiving,
  }),
});
