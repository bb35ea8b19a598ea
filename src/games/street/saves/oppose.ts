import * as v from "valibot";
import { odds, total } from "../../../dice";
import {
  defineAction,
  findActor,
  isConcealed,
  observersOf,
  only,
  type Preview,
  publicName,
  request,
  targetsChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { localize, refuse } from "../strings";
import { type Ability, SAVE_VERDICTS } from "./abilities";
import {
  abilityName,
  judgeSave,
  modifierChoice,
  modifierTags,
  ownAbilityChoice,
  saveBasis,
  saveContent,
  saveDice,
  saveFacts,
  saveOdds,
  saveScore,
} from "./saving";

/** Text, "Opposed Saves": both sides save. This is the first. The opponent answers with `street.contest`. */
export const oppose = defineAction({
  id: "street.oppose",
  actor: asCharacter,
  choices: {
    ability: ownAbilityChoice,
    modifier: modifierChoice,
    targets: targetsChoice({ label: "actions.oppose.opponent", others: true, one: true, fromTokens: true }),
  },
  facts: { ...saveFacts, concealed: v.optional(v.boolean(), false) },
  verdicts: SAVE_VERDICTS,
  // There is one opponent, even if a GM overrules who.
  check({ actor, choices: { targets } }) {
    if (targets.length !== 1 || targets.includes(actor.uuid)) refuse("oneOpponent");
  },
  snapshot({ world, actor, choices: { ability, modifier, targets } }) {
    return {
      facts: { score: saveScore(actor, ability, modifier), concealed: isConcealed(world, actor) },
      scores: [...saveBasis(actor, ability), ...saveBasis(asCharacter(findActor(world, targets[0])), ability)],
    };
  },
  preview({ world, choices, facts: { score } }) {
    const opponent = asCharacter(world.find(choices.targets[0]));
    const ownOdds = { odds: [saveOdds(score)], notes: [localize("actions.oppose.unknown")] };
    return only(observersOf(opponent), bothOdds(world, score, opponent, choices.ability), ownOdds);
  },
  dice: saveDice,
  judge: judgeSave,
  resolve({ actor, choices: { ability, targets }, facts, verdict, faces }) {
    const terms = { rival: actor.name, rivalAbility: ability, toBeat: verdict === "success" ? total(faces) : 0 };
    const unseen = facts.concealed ? { unseen: true } : {};
    return { requests: targets.map((uuid) => request("street.contest", { uuid }, { ...terms, ...unseen })) };
  },
  cardContent: (step) => ({
    ...saveContent(step),
    title: localize("actions.oppose.title", { ability: abilityName(step.choices.ability) }),
    tags: modifierTags(step.choices),
  }),
});

function bothOdds(world: World, score: number, opponent: Character, ability: Ability): Preview {
  const { a, b, nobody } = odds.opposedSave(score, saveScore(opponent, ability));
  const name = publicName(world, opponent);
  return {
    odds: [
      { label: localize("actions.oppose.youWin"), chance: a, tone: "good" },
      { label: localize("actions.contest.wins", { name }), chance: b, tone: "bad" },
      { label: localize("actions.contest.nobody"), chance: nobody, tone: "plain" },
    ],
    notes: [localize("actions.oppose.assuming", { name, ability: abilityName(ability) })],
  };
}
