import { basis, defineAction, stakesChoice, withStakes } from "../../../engine";
import { asCharacter } from "../characters";
import { SAVE_VERDICTS } from "./abilities";
import {
  judgeSave,
  ownAbilityChoice,
  saveButton,
  saveContent,
  saveDice,
  saveFacts,
  saveOdds,
  saveTitle,
} from "./saving";

/** Text, "Core Mechanic: Saves": a save is an action, so it takes someone who can act. */
export const saveAction = defineAction({
  id: "street.save",
  actor: asCharacter,
  choices: { ability: ownAbilityChoice, stakes: stakesChoice() },
  facts: saveFacts,
  verdicts: SAVE_VERDICTS,
  snapshot: ({ actor, choices }) => ({
    facts: { score: actor.system.abilities[choices.ability] },
    scores: [basis(actor, `system.abilities.${choices.ability}`)],
  }),
  preview: ({ facts }) => ({ odds: [saveOdds(facts.score)] }),
  dice: saveDice,
  judge: judgeSave,
  resolve: ({ actor, choices, verdict }) => withStakes({}, actor, choices.stakes, { saved: verdict === "success" }),
  prompt: ({ actor, choices: { ability } }) => ({
    text: saveTitle(ability),
    answers: [saveButton(actor.system.abilities[ability])],
  }),
  cardContent: (step) => ({ ...saveContent(step), title: saveTitle(step.choices.ability) }),
});
