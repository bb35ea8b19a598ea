import { defineAction, request, textChoice } from "../../../engine";
import { approachChoices } from "../rolling/choices";
import { opponentChoice, opposedContent, opposedRoll } from "../rolling/opposed";
import { type StakeRules, whyTargetDead } from "../rolling/stakes";
import { localize } from "../strings";

/** Text, "Mechanic: Interrogation": one opposed roll for each question. */
export const interrogate = defineAction({
  ...opposedRoll("interrogate"),
  choices: { question: textChoice(), ...approachChoices("audacity"), targets: opponentChoice },
  cardContent: (step) => opposedContent("interrogate", step, step.choices.question),
});

/** A win gets an answer, for which a card may be drawn, and the questioning can go on. */
export const interrogateStakes: StakeRules = {
  won: ({ targets }) => ({ requests: targets.map((uuid) => request("awakening.draw", { uuid }, { kind: "answer" })) }),
  lapses: whyTargetDead,
  wonOffer: ({ actor, targets }) => ({
    label: localize("actions.interrogate.wonOffer"),
    action: "awakening.interrogate",
    choices: { targets },
    actor,
  }),
};
