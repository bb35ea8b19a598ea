import * as v from "valibot";
import { automaticRequest, dataChoice, defineAction, referenceChoice } from "../../../engine";
import { asCharacter } from "../characters";
import { type Ability, SAVE_VERDICTS } from "../saves/abilities";
import {
  abilityName,
  holdBasis,
  holdScore,
  judgeSave,
  saveButton,
  saveContent,
  saveDice,
  saveFacts,
} from "../saves/saving";
import { localize } from "../strings";
import { RISKS } from "./rules";

const Danger = v.picklist([...RISKS, "seizing"]);
type Danger = v.InferOutput<typeof Danger>;

/**
 * A save against catastrophe, for the first of some risks. Success goes on to the next.
 * Our ruling: a cast has one catastrophe at most, so a failure ends the saves.
 */
export const hold = defineAction({
  id: "street.hold",
  passive: true,
  actor: asCharacter,
  choices: { risks: dataChoice(v.tupleWithRest([Danger], Danger)), grimoire: referenceChoice() },
  facts: saveFacts,
  verdicts: SAVE_VERDICTS,
  snapshot: ({ actor, choices: { risks } }) => ({
    facts: { score: holdScore(actor, abilityFor(risks[0])) },
    scores: holdBasis(actor, abilityFor(risks[0])),
  }),
  dice: saveDice,
  judge: judgeSave,
  resolve({ actor, choices, verdict }) {
    const {
      grimoire,
      risks: [, ...risks],
    } = choices;
    if (verdict === "failure") return { requests: [automaticRequest("street.catastrophe", actor, { grimoire })] };
    return { requests: risks.length > 0 ? [automaticRequest("street.hold", actor, { risks, grimoire })] : [] };
  },
  prompt: ({ actor, choices }) => ({
    text: titleFor(choices.risks[0]),
    answers: [saveButton(holdScore(actor, abilityFor(choices.risks[0])))],
  }),
  cardContent: (step) => ({ ...saveContent(step), title: titleFor(step.choices.risks[0]) }),
});

/** Text, "Seizing Mana" calls for Psyche; "Spontaneous Casting" and "Overcharging" for Intellect. */
function abilityFor(danger: Danger): Ability {
  return danger === "seizing" ? "psyche" : "intellect";
}

function titleFor(danger: Danger): string {
  return localize(`actions.hold.${danger}`, { ability: abilityName(abilityFor(danger)) });
}
