import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import type { Forecast } from "../../../core/actions/forecast";
import { canObserve } from "../../../core/lookup";
import { publicName } from "../../../core/public-face";
import { total } from "../../../dice/formula";
import * as odds from "../../../dice/odds";
import { asCharacter, type Character, conditionWarnings, othersField, othersTargeted, picked } from "../characters";
import { type Ability, SAVE_VERDICTS } from "../rules/abilities";
import { deny, say } from "../words";
import { ask } from "./requests";
import { abilityChoice, abilityField, abilityName, attemptSave, saveFacts, saveOdds, tellSave } from "./rolling";

/** The first half of an opposed save. The opponent answers with `street.contest`. */
export const oppose = defineAction({
  id: "street.oppose",
  choices: { ability: v.optional(abilityChoice, "body"), targets: targetsChoice },
  facts: saveFacts,
  verdicts: SAVE_VERDICTS,
  subject: asCharacter,
  suggest: (actor) => ({ targets: othersTargeted(actor).slice(0, 1) }),
  form: (actor, { targets }) => [
    abilityField(say("ability"), actor),
    othersField(actor, targets, { many: false, label: say("actions.oppose.opponent") }),
  ],
  prepare(actor, { ability, targets }, earlier) {
    const [opponent, extra] = picked(targets);
    if (!opponent || extra || opponent.uuid === actor.uuid) deny("oneOpponent");
    const attempt = attemptSave(actor, ability, earlier);
    return {
      ...attempt,
      forecast: { ...forecast(attempt.facts.score, opponent, ability), warnings: conditionWarnings(actor) },
      resolve(verdict, faces) {
        const toBeat = verdict === "success" ? total(faces) : 0;
        const choices = { rival: publicName(actor), rivalAbility: ability, toBeat };
        return { requests: [ask("contest", opponent, choices)] };
      },
    };
  },
  tell(step) {
    const { ability } = step.choices;
    return { ...tellSave(ability, step), title: say("actions.oppose.title", { ability: abilityName(ability) }) };
  },
});

function forecast(score: number, opponent: Character, ability: Ability): Forecast {
  if (!canObserve(opponent)) return { odds: [saveOdds(score)], notes: [say("actions.oppose.unknown")] };
  const { a, b, nobody } = odds.opposedSave(score, opponent.system.abilities[ability]);
  const name = publicName(opponent);
  return {
    odds: [
      { label: say("actions.oppose.youWin"), chance: a, tone: "good" },
      { label: say("actions.contest.wins", { name }), chance: b, tone: "bad" },
      { label: say("actions.contest.nobody"), chance: nobody, tone: "plain" },
    ],
    notes: [say("actions.oppose.assuming", { name, ability: abilityName(ability) })],
  };
}
