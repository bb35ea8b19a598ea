import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { wholeChoice } from "../../../core/actions/choices";
import { total } from "../../../dice/formula";
import * as odds from "../../../dice/odds";
import { opposedSave, save, type SaveAttempt } from "../../../dice/save";
import { asCharacter } from "../characters";
import { ABILITIES } from "../rules/abilities";
import { say } from "../words";
import { abilityChoice, abilityName, attemptSave, reckoning, saveFacts, saveTitle } from "./rolling";

/** The answer to `street.oppose`, with whichever ability fits the story. */
export const contest = defineAction({
  id: "street.contest",
  followUp: true,
  // `toBeat` is 0 if the rival failed. Their score stays their own.
  choices: {
    ability: v.optional(abilityChoice, "body"),
    rival: v.string(),
    rivalAbility: abilityChoice,
    toBeat: wholeChoice(0),
  },
  facts: saveFacts,
  verdicts: ["rival", "self", "nobody"],
  subject: asCharacter,
  prepare(actor, { ability, toBeat }, earlier) {
    const { facts, roll } = attemptSave(actor, ability, earlier);
    return {
      facts,
      roll,
      judge(faces) {
        const winner = opposedSave({ face: total(faces), score: facts.score }, rivalRoll(toBeat));
        if (!winner) return "nobody";
        return winner === "a" ? "self" : "rival";
      },
      resolve: () => ({}),
    };
  },
  prompt: (actor, { rivalAbility, toBeat }) => ({
    text: toBeat > 0 ? say("actions.contest.beat", { face: toBeat }) : say("actions.contest.pass"),
    answers: [rivalAbility, ...ABILITIES.filter((ability) => ability !== rivalAbility)].map((ability) => ({
      label: abilityName(ability),
      choices: { ability },
      chance: odds.beatSave(actor.system.abilities[ability], rivalRoll(toBeat)),
    })),
  }),
  tell(step) {
    const { choices, facts, faces, verdict } = step;
    const name = verdict === "self" ? step.name : choices.rival;
    const text = say(verdict === "nobody" ? "actions.contest.nobody" : "actions.contest.wins", { name });
    return {
      title: saveTitle(choices.ability),
      reckoning: reckoning(step),
      mark: save(total(faces), facts.score) ? "counted" : "failed",
      result: { text, tone: "plain" },
    };
  },
});

function rivalRoll(toBeat: number): SaveAttempt {
  return { face: Math.max(toBeat, 1), score: toBeat };
}
