import { defineAction, stakesChoice, withStakes } from "../../../engine";
import { asCharacter } from "../characters";
import { SAVE_VERDICTS } from "./abilities";
import {
  judgeSave,
  modifierChoice,
  modifierTags,
  ownAbilityChoice,
  saveButton,
  saveContent,
  saveDice,
  saveFacts,
  saveOdds,
  saveScore,
  saveSnapshot,
  saveTitle,
} from "./saving";

/** Text, "Core Mechanic: Saves": a save is an action, so it takes someone who can act. */
export const saveAction = defineAction({
  id: "street.save",
  actor: asCharacter,
  choices: { ability: ownAbilityChoice, modifier: modifierChoice, stakes: stakesChoice() },
  facts: saveFacts,
  verdicts: SAVE_VERDICTS,
  snapshot: saveSnapshot,
  amend: () => ["modifier"],
  preview: ({ facts }) => ({ odds: [saveOdds(facts.score)] }),
  dice: saveDice,
  judge: judgeSave,
  resolve: ({ actor, choices, verdict }) => withStakes({}, actor, choices.stakes, { saved: verdict === "success" }),
  prompt: ({ actor, choices: { ability, modifier } }) => ({
    text: saveTitle(ability),
    answers: [saveButton(saveScore(actor, ability, modifier))],
  }),
  cardContent: (step) => ({
    ...saveContent(step),
    title: saveTitle(step.choices.ability),
    tags: modifierTags(step.choices),
  }),
});
