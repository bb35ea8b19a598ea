import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import * as odds from "../../../dice/odds";
import { asCharacter, conditionWarnings } from "../characters";
import { SAVE_VERDICTS } from "../rules/abilities";
import { say } from "../words";
import { abilityChoice, abilityField, attemptSave, saveFacts, saveOdds, saveTitle, tellSave } from "./rolling";

export const save = defineAction({
  id: "street.save",
  choices: { ability: v.optional(abilityChoice, "body") },
  facts: saveFacts,
  verdicts: SAVE_VERDICTS,
  subject: asCharacter,
  form: (actor) => [abilityField(say("ability"), actor)],
  prepare(actor, { ability }, earlier) {
    const attempt = attemptSave(actor, ability, earlier);
    const forecast = { odds: [saveOdds(attempt.facts.score)], warnings: conditionWarnings(actor) };
    return { ...attempt, forecast, resolve: () => ({}) };
  },
  prompt: (actor, { ability }) => ({
    text: saveTitle(ability),
    answers: [{ label: say("actions.save.name"), chance: odds.save(actor.system.abilities[ability]) }],
  }),
  tell: (step) => tellSave(step.choices.ability, step),
});
