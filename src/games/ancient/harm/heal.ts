import { defineAction, defineConsequence } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { type Harm, healed } from "../health";
import { localize } from "../strings";
import { healthChanges, healthOf, levelsChoices } from "./wounds";

const closeWounds = defineConsequence((_world, patient: Character, levels: number, worst: Harm) => ({
  changes: healthChanges(patient, healed(healthOf(patient), levels, worst)),
}));

/** Run on the character who is healed. `kind` is the worst damage that it can close. */
export const heal = defineAction({
  id: "ancient.heal",
  actor: asCharacter,
  choices: levelsChoices,
  verdicts: "number",
  preview: () => ({ notes: [localize("actions.heal.note")] }),
  judge: ({ choices }) => choices.amount,
  resolve: ({ actor, choices, verdict }) => ({ changes: [closeWounds(actor, verdict, choices.kind)] }),
  prompt: ({ choices }) => ({
    text: localize("actions.heal.title", { count: choices.amount }),
    answers: [{ label: localize("actions.heal.confirm") }],
  }),
  cardContent: ({ verdict: count }) => ({ title: localize("actions.heal.title", { count }) }),
});
