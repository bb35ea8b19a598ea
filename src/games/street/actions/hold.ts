import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { idChoice } from "../../../core/actions/choices";
import * as odds from "../../../dice/odds";
import { asCharacter } from "../characters";
import { type Ability, SAVE_VERDICTS } from "../rules/abilities";
import { RISKS } from "../rules/casting";
import { say } from "../words";
import { next } from "./requests";
import { abilityName, attemptSave, saveFacts, tellSave } from "./rolling";

const risk = v.picklist([...RISKS, "seizing"]);
type Risk = v.InferOutput<typeof risk>;

/** A save against the first of some risks. Success goes on to the next; failure is the one catastrophe. */
export const hold = defineAction({
  id: "street.hold",
  choices: { risks: v.tupleWithRest([risk], risk), grimoire: idChoice },
  facts: saveFacts,
  verdicts: SAVE_VERDICTS,
  subject: asCharacter,
  prepare: (actor, { risks: [first, ...risks], grimoire }, earlier) => ({
    ...attemptSave(actor, abilityFor(first), earlier),
    resolve(verdict) {
      if (verdict === "success" && risks.length === 0) return {};
      const request =
        verdict === "success" ? next("hold", actor, { risks, grimoire }) : next("catastrophe", actor, { grimoire });
      return { requests: [request] };
    },
  }),
  prompt: (actor, { risks: [first] }) => ({
    text: titleFor(first),
    answers: [{ label: say("actions.save.name"), chance: odds.save(actor.system.abilities[abilityFor(first)]) }],
  }),
  tell(step) {
    const [first] = step.choices.risks;
    return { ...tellSave(abilityFor(first), step), title: titleFor(first) };
  },
});

function abilityFor(faced: Risk): Ability {
  return faced === "seizing" ? "psyche" : "intellect";
}

function titleFor(faced: Risk): string {
  return say(`actions.hold.${faced}`, { ability: abilityName(abilityFor(faced)) });
}
