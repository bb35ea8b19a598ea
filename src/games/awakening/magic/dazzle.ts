import { defineAction, textChoice, withoutControl } from "../../../engine";
import { approachChoices } from "../rolling/choices";
import { checkOpponents, opponentsChoice, opposedContent, opposedRoll } from "../rolling/opposed";

/** Text, "Casting and Minor Arcana Spells": onlookers of a new Cantrip roll against its caster's IQ. */
export const dazzle = defineAction({
  ...opposedRoll("dazzle"),
  choices: { ...approachChoices("iq"), targets: opponentsChoice, question: withoutControl(textChoice()) },
  check: checkOpponents,
  cardContent: (step) => opposedContent("dazzle", step, step.choices.question),
});
