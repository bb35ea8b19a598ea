import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { tickChoice, wholeChoice } from "../../../core/actions/choices";
import * as odds from "../../../dice/odds";
import { asCharacter, isSenseless } from "../characters";
import { SAVE_VERDICTS } from "../rules/abilities";
import { damageAfterSave } from "../rules/harm";
import { say } from "../words";
import { hurt } from "./harming";
import { abilityChoice, abilityName, attemptSave, saveFacts, tellSave } from "./rolling";

/** Damage that a save halves. The senseless get no save, and anyone may decline theirs. */
export const resist = defineAction({
  id: "street.resist",
  choices: { ability: abilityChoice, amount: wholeChoice(0), lethal: tickChoice, decline: v.optional(v.boolean()) },
  facts: { ...saveFacts, helpless: v.boolean() },
  verdicts: SAVE_VERDICTS,
  subject: asCharacter,
  prepare(actor, { ability, amount, lethal, decline }, earlier) {
    const attempt = attemptSave(actor, ability, earlier);
    const helpless = earlier?.helpless ?? isSenseless(actor);
    return {
      ...(decline || helpless ? { judge: () => "failure" } : attempt),
      facts: { ...attempt.facts, helpless },
      resolve: (verdict) => hurt(actor, damageAfterSave(amount, verdict === "success"), lethal),
    };
  },
  prompt(actor, { ability, amount }) {
    const take = { label: say("actions.damage.take", { amount }), choices: { decline: true } };
    const save = { label: say("actions.save.name"), chance: odds.save(actor.system.abilities[ability]) };
    if (isSenseless(actor)) return { text: say("actions.resist.helpless"), answers: [take] };
    return { text: say("actions.resist.prompt", { ability: abilityName(ability) }), answers: [save, take] };
  },
  tell(step) {
    const { ability, amount } = step.choices;
    const saved = step.verdict === "success";
    const text = say(`actions.resist.${step.verdict}`, { amount: damageAfterSave(amount, saved) });
    const story = step.faces.length > 0 ? tellSave(ability, step) : { title: say("actions.resist.noSave") };
    return { ...story, result: { text, tone: saved ? "good" : "bad" } };
  },
});
