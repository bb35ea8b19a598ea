import * as v from "valibot";
import { odds, opposedSave, type SaveAttempt, total } from "../../../dice";
import { dataChoice, defineAction, oneOfChoice, only, required, wholeSchema } from "../../../engine";
import { asCharacter } from "../characters";
import { localize } from "../strings";
import { ABILITIES } from "./abilities";
import {
  abilityName,
  judgeSave,
  modifierChoice,
  modifierTags,
  saveDice,
  saveFacts,
  saveResult,
  saveScore,
  saveSnapshot,
  saveTitle,
  scoreReckoning,
} from "./saving";

/**
 * The answer to `street.oppose`. Text, "Opposed Saves": the higher of the rolls that succeed wins.
 * Our ruling: each side picks its own ability, and nobody wins a tie or a double failure.
 */
export const contest = defineAction({
  id: "street.contest",
  followUp: true,
  actor: asCharacter,
  choices: {
    ability: oneOfChoice(ABILITIES),
    modifier: modifierChoice,
    rival: dataChoice(v.string()),
    /** The GM has hidden the rival, so players aren't told who it is. */
    unseen: dataChoice(v.optional(v.boolean())),
    rivalAbility: required(oneOfChoice(ABILITIES)),
    /** 0 if the rival failed. Their score stays their own. */
    toBeat: dataChoice(wholeSchema(0)),
  },
  facts: saveFacts,
  verdicts: ["rival", "self", "nobody"],
  snapshot: saveSnapshot,
  amend: () => ["modifier"],
  dice: saveDice,
  judge({ choices, facts, faces }) {
    const winner = opposedSave({ face: total(faces), score: facts.score }, rivalRoll(choices.toBeat));
    if (!winner) return "nobody";
    return winner === "a" ? "self" : "rival";
  },
  prompt: ({ actor, choices: { rivalAbility, toBeat, modifier } }) => ({
    text: toBeat > 0 ? localize("actions.contest.beat", { face: toBeat }) : localize("actions.contest.pass"),
    answers: [rivalAbility, ...ABILITIES.filter((ability) => ability !== rivalAbility)].map((ability) => ({
      label: abilityName(ability),
      choices: { ability },
      chance: odds.beatSave(saveScore(actor, ability, modifier), rivalRoll(toBeat)),
      chanceOf: "street.chances.contest",
    })),
  }),
  cardContent(step) {
    const { actor, choices, verdict } = step;
    const name = verdict === "self" ? actor.name : choices.rival;
    const text = localize(verdict === "nobody" ? "actions.contest.nobody" : "actions.contest.wins", { name });
    const unseenWins = localize("actions.contest.unseenWins");
    const isVeiled = verdict === "rival" && choices.unseen;
    return {
      title: saveTitle(choices.ability),
      tags: modifierTags(choices),
      reckoning: scoreReckoning(step),
      mark: saveResult(judgeSave(step)).mark,
      result: { text: isVeiled ? only("gm", text, unseenWins) : text, tone: "plain" },
      unseen: {
        title: localize("actions.contest.name"),
        result: { text: verdict === "self" ? unseenWins : text, tone: "plain" },
      },
    };
  },
});

/** A save that stands for the rival's: it passes on `toBeat`, or fails if that is 0. */
function rivalRoll(toBeat: number): SaveAttempt {
  return { face: Math.max(toBeat, 1), score: toBeat };
}
