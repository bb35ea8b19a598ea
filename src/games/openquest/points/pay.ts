import * as v from "valibot";
import {
  type ActionRequest,
  adjust,
  automaticRequest,
  basis,
  changeRow,
  defineAction,
  lapsesWithDeath,
  oneOfChoice,
  type Ref,
  required,
  wholeChoice,
  withoutControl,
} from "../../../engine";
import { asCharacter, MP, mpOf } from "../characters";
import { wardedChoice } from "../fighting/warding";
import { localize } from "../strings";
import { strainOf } from "./rules";

/** Asks for the points that a spell or a ritual costs. */
export function payment(payer: Ref, amount: number): ActionRequest {
  return automaticRequest("openquest.pay", payer, { amount, cause: "magic" });
}

/** Run on whoever loses the Magic Points. It is a step of its own, so that a GM can overrule the price. */
export const pay = defineAction({
  id: "openquest.pay",
  passive: true,
  actor: asCharacter,
  choices: {
    amount: required(withoutControl(wholeChoice())),
    cause: oneOfChoice(["hand", "magic", "assault"]),
    warded: wardedChoice,
  },
  facts: { has: v.number() },
  verdicts: "number",

  lapses: (situation) => (situation.choices.cause === "assault" ? lapsesWithDeath(situation) : undefined),
  // By hand, as from a token's bar, it would mark out a secret sorcerer. So would their part in another's spell.
  snapshot: ({ actor, choices }) => ({
    facts: { has: mpOf(actor) },
    secret: choices.cause === "hand" || actor.system.secret,
    // The strain comes only for want of the points that an earlier card would give back.
    builtOn: strainOf(mpOf(actor), choices.amount) && !choices.warded ? [basis(actor, MP)] : [],
  }),
  preview: ({ facts: { has }, choices: { amount } }) => ({
    rows: [changeRow(localize("sheet.mp"), has, -Math.min(has, amount))],
  }),
  judge: ({ choices }) => (choices.warded ? 0 : choices.amount),

  resolve({ actor, facts, verdict: paid }) {
    const strain = strainOf(facts.has, paid);
    return {
      changes: [adjust(actor, MP, -paid)],
      requests: strain ? [automaticRequest("openquest.strain", actor, { strain })] : [],
    };
  },

  prompt: ({ choices: { amount, warded } }) => ({
    text: localize("actions.pay.prompt"),
    answers: [{ label: localize(warded ? "defences.shrug" : "actions.pay.lose", { amount }) }],
  }),
  cardContent: ({ verdict: amount }) => ({ title: localize("actions.pay.title", { amount }) }),
});
