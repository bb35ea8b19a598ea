import { defineAction, textChoice, withoutControl } from "../../../engine";
import { approachChoices } from "../rolling/choices";
import { checkOpponents, opponentsChoice, opposedContent, opposedRoll } from "../rolling/opposed";

/** An opposed roll, against any number, that decides only what the table says it does. */
export const oppose = defineAction({
  ...opposedRoll("oppose"),
  choices: { ...approachChoices("audacity"), targets: opponentsChoice, question: withoutControl(textChoice()) },
  check: checkOpponents,
  cardContent: (step) => opposedContent("oppose", step, step.choices.question),
});
