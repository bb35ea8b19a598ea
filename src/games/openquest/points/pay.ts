import * as v from "valibot";
import { adjust, automaticRequest, defineAction, required, wholeChoice, withoutControl } from "../../../engine";
import { asCharacter, MP, mpOf } from "../characters";
import { localize } from "../strings";
import { strainOf } from "./rules";

/** Run on whoever loses the Magic Points. It is a step of its own, so that a GM can overrule the price. */
export const pay = defineAction({
  id: "openquest.pay",
  actor: asCharacter,
  choices: { amount: required(withoutControl(wholeChoice())) },
  facts: { has: v.number() },
  verdicts: "number",

  // On a card of its own, as from a token's bar, it would mark out a secret sorcerer.
  snapshot: ({ actor }) => ({ facts: { has: mpOf(actor) }, secret: true }),
  judge: ({ choices }) => choices.amount,

  resolve({ actor, facts, verdict: paid }) {
    const strain = strainOf(facts.has, paid);
    return {
      changes: [adjust(actor, MP, -paid)],
      requests: strain ? [automaticRequest("openquest.strain", actor, { strain })] : [],
    };
  },

  prompt: ({ choices: { amount } }) => ({
    text: localize("actions.pay.prompt"),
    answers: [{ label: localize("actions.pay.lose", { amount }) }],
  }),
  cardContent: ({ verdict: amount }) => ({ title: localize("actions.pay.title", { amount }) }),
});
