import * as v from "valibot";
import { dataChoice, defineAction } from "../../../engine";
import { asCharacter } from "../characters";
import { contestDice, judgeContest } from "../pools/contest";
import { Opening } from "../pools/opening";
import { Side } from "../pools/side";
import { outcomeFacts } from "../rolling/outcome";
import { localize } from "../strings";
import { answerContent, answerOutcome, whyMoot } from "./answering";

/** Throws both pools again, after a complete tie. Its choices are the whole contest. */
export const reroll = defineAction({
  id: "sorcerer.reroll",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: {
    opening: dataChoice(Opening),
    opposition: dataChoice(Side),
    counts: dataChoice(v.tuple([v.number(), v.number()])),
  },
  facts: outcomeFacts,
  verdicts: "signed",
  lapses: ({ world, choices }) => whyMoot(world, choices.opening),

  dice: ({ choices }) => contestDice(choices),
  judge: ({ choices, faces }) => judgeContest(choices, faces),
  resolve: (step) => answerOutcome(step.choices, step),
  cardContent: (step) => answerContent(step.choices, step, localize("actions.reroll.confirm")),
});
