import * as v from "valibot";
import { dataChoice, defineAction } from "../../../engine";
import { asCharacter } from "../characters";
import { rollOpenedBy } from "../moves";
import { contestDice, judgeContest } from "../pools/contest";
import { Opening } from "../pools/opening";
import { Side } from "../pools/side";
import { outcomeFacts } from "../rolling/outcome";
import { checkRoll, rollingOf } from "../rolling/rules";
import { localize } from "../strings";
import { answerContent, answerOutcome } from "./answering";

/** Throws both pools again, after a complete tie. Its choices are the whole contest. */
export const reroll = defineAction({
  id: "sorcerer.reroll",
  followUp: true,
  actor: asCharacter,
  choices: {
    opening: dataChoice(Opening),
    opposition: dataChoice(Side),
    counts: dataChoice(v.tuple([v.number(), v.number()])),
  },
  facts: outcomeFacts,
  verdicts: "signed",
  check({ world, choices: { opening } }) {
    const roll = rollOpenedBy(opening);
    checkRoll(roll, rollingOf(world, roll, opening));
  },
  dice: ({ choices }) => contestDice(choices),
  judge: ({ choices, faces }) => judgeContest(choices, faces),
  resolve: (step) => answerOutcome(step.choices, step),
  cardContent: (step) => answerContent(step.choices, step, localize("actions.reroll.confirm")),
});
