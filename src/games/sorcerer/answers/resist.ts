import { type Chosen, dataChoice, defineAction } from "../../../engine";
import { asCharacter } from "../characters";
import { type Contest, contestDice, contestOf, judgeContest } from "../pools/contest";
import { Opening } from "../pools/opening";
import { facelessSide, part } from "../pools/side";
import { bonusChoice, diceChoice } from "../rolling/choices";
import { outcomeFacts } from "../rolling/outcome";
import { localize } from "../strings";
import { answerContent, answerOutcome, answerPreview, whyMoot } from "./answering";

const USUAL_DICE = [1, 2, 3, 4, 6];

const choices = { opening: dataChoice(Opening), dice: diceChoice({ min: 1, default: 3 }), favour: bonusChoice };

function contestIn({ choices: { opening, dice, favour } }: { choices: Chosen<typeof choices> }): Contest {
  return contestOf(opening, facelessSide(part("dice", dice)), favour);
}

/** The GM names the dice that oppose a roll. */
export const resist = defineAction({
  id: "sorcerer.resist",
  followUp: true,
  gmOnly: true,
  actor: asCharacter,
  choices,
  facts: outcomeFacts,
  verdicts: "signed",
  amend: () => ["favour"],
  lapses: ({ world, choices }) => whyMoot(world, choices.opening),
  preview: (attempt) => answerPreview(contestIn(attempt)),
  dice: (attempt) => contestDice(contestIn(attempt)),
  judge: (thrown) => judgeContest(contestIn(thrown), thrown.faces),
  resolve: (step) => answerOutcome(contestIn(step), step),
  prompt: () => ({
    text: localize("actions.resist.name"),
    answers: [
      ...USUAL_DICE.map((dice) => ({ label: String(dice), choices: { dice } })),
      { label: localize("more"), opensDialog: true },
    ],
  }),
  cardContent: (step) => answerContent(contestIn(step), step, localize("actions.resist.title")),
});
