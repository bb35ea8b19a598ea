import { defineAction } from "../../../core/actions/action";
import { amountChoice } from "../../../core/actions/choices";
import { adjust } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { fromTo } from "../../../core/text";
import { asCharacter, conditionWarnings, HP } from "../characters";
import { recovery } from "../rules/harm";
import { say } from "../words";

/** Run on the character who is healed. It wakes nobody: only downtime does that. */
export const heal = defineAction({
  id: "street.heal",
  choices: { amount: amountChoice },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  form: () => [{ type: "whole", name: "amount", label: say("amounts.heal"), min: 0 }],
  prepare(actor, { amount }) {
    const hp = { value: storedNumber(actor, HP), max: actor.system.hp.max };
    const text = fromTo(hp.value, hp.value + recovery(hp, amount));
    return {
      facts: {},
      forecast: { rows: [{ label: say("values.hp.value"), text }], warnings: conditionWarnings(actor) },
      judge: () => amount,
      resolve: (healed: number) => ({ changes: [adjust(actor, HP, recovery(hp, healed))] }),
    };
  },
  prompt: (_actor, { amount }) => ({
    text: say("totals.heal", { amount }),
    answers: [{ label: say("actions.heal.confirm") }],
  }),
  tell: ({ verdict: amount }) => ({ title: say("actions.heal.title", { amount }) }),
});
