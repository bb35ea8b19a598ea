import * as v from "valibot";
import {
  dataChoice,
  defineAction,
  lapsesWithDeath,
  oneOfChoice,
  required,
  type Result,
  stakesChoice,
  toggleChoice,
  wholeSchema,
  withStakes,
} from "../../../engine";
import { asCharacter, isSenseless } from "../characters";
import { ABILITIES, SAVE_VERDICTS } from "../saves/abilities";
import {
  abilityName,
  judgeSave,
  modifierChoice,
  modifierTags,
  saveBasis,
  saveButton,
  saveContent,
  saveDice,
  saveFacts,
  saveScore,
  saveTitle,
} from "../saves/saving";
import { localize } from "../strings";
import { damageAfterSave } from "./rules";
import { blowContent, blowFacts, blowRestsOn, hurt } from "./wounds";

/** Damage that a save halves. Anyone may decline the save. Our ruling: the senseless get none. */
export const resist = defineAction({
  id: "street.resist",
  passive: true,
  actor: asCharacter,
  choices: {
    ability: required(oneOfChoice(ABILITIES)),
    amount: dataChoice(wholeSchema(0)),
    lethal: toggleChoice(),
    decline: toggleChoice(),
    modifier: modifierChoice,
    /** A success avoids all of it. */
    avoids: toggleChoice(),
    stakes: stakesChoice(),
  },
  form: () => [],
  amend: () => ["modifier"],
  facts: { ...saveFacts, ...blowFacts, helpless: v.boolean() },
  verdicts: SAVE_VERDICTS,
  lapses: lapsesWithDeath,
  snapshot: ({ actor, choices }) => ({
    facts: { score: saveScore(actor, choices.ability, choices.modifier), helpless: isSenseless(actor) },
    scores: choices.decline || isSenseless(actor) ? [] : saveBasis(actor, choices.ability),
    builtOn: blowRestsOn(actor, choices.amount),
  }),
  dice: (attempt) => (attempt.choices.decline || attempt.facts.helpless ? undefined : saveDice(attempt)),
  judge: (thrown) => (thrown.faces.length > 0 ? judgeSave(thrown) : "failure"),
  resolve({ actor, choices, verdict }) {
    const saved = verdict === "success";
    const changes = [hurt(actor, damageTaken(choices, saved), choices.lethal)];
    return withStakes({ changes }, actor, choices.stakes, { saved });
  },
  prompt({ actor, choices: { ability, amount, modifier, avoids } }) {
    const take = { label: localize("actions.damage.take", { amount }), choices: { decline: true } };
    if (isSenseless(actor)) return { text: localize("actions.resist.helpless"), answers: [take] };
    const text = localize(avoids ? "actions.resist.toAvoid" : "actions.resist.prompt", {
      ability: abilityName(ability),
    });
    return { text, answers: [saveButton(saveScore(actor, ability, modifier)), take] };
  },
  cardContent(step) {
    const { choices, verdict, faces } = step;
    const saved = verdict === "success";
    const text = localize(`actions.resist.${saved && choices.avoids ? "avoided" : verdict}`, {
      amount: damageTaken(choices, saved),
    });
    const result: Result = { text, tone: saved ? "good" : "bad" };
    if (faces.length === 0) return { ...blowContent(step), title: localize("actions.resist.noSave"), result };
    return {
      ...blowContent(step),
      ...saveContent(step),
      title: saveTitle(choices.ability),
      tags: modifierTags(choices),
      result,
    };
  },
});

function damageTaken({ amount, avoids }: { amount: number; avoids: boolean }, saved: boolean): number {
  return saved && avoids ? 0 : damageAfterSave(amount, saved);
}
