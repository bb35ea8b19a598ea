import { conditionRequests, dataChoice, defineAction, textChoice, withoutControl } from "../../../engine";
import { approachChoices } from "../rolling/choices";
import { challenge, checkOpponents, opponentsChoice, opposedContent, opposedRoll } from "../rolling/opposed";
import { Stake, type StakeRules } from "../rolling/stakes";

/**
 * Text, "Casting and Minor Arcana Spells": onlookers of a new Cantrip roll against its caster's IQ.
 * Our ruling: that is any spell's own save.
 */
export const dazzle = defineAction({
  ...opposedRoll("dazzle"),
  choices: {
    ...approachChoices("iq"),
    targets: opponentsChoice,
    question: withoutControl(textChoice()),
    conditions: dataChoice(Stake.entries.conditions),
  },
  check: checkOpponents,
  resolve(step) {
    const { conditions } = step.choices;
    // The spell is loose already, whatever becomes of its caster.
    return challenge("dazzle", step, conditions && { conditions, wasAble: false });
  },
  cardContent: (step) => opposedContent("dazzle", step, step.choices.question),
});

export const dazzleStakes: StakeRules = {
  won: ({ targets, conditions = [] }) => ({
    requests: targets.flatMap((uuid) => conditionRequests({ uuid }, conditions)),
  }),
};
