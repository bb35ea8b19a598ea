import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { wholeChoice } from "../../../core/actions/choices";
import { adjust } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { t } from "../../../core/text";
import { asCharacter, conditionWarnings, HP } from "../characters";
import { recovery } from "../rules/harm";

/** Run on the character who is healed. It wakes nobody: only downtime does that. */
export const heal = defineAction({
  id: "street.heal",
  choices: { amount: v.optional(wholeChoice(0), 1) },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  form: () => [{ type: "whole", name: "amount", label: t("street.amounts.heal"), min: 0 }],
  prepare(actor, { amount }) {
    const hp = { value: storedNumber(actor, HP), max: actor.system.hp.max };
    const text = t("card.fromTo", { from: hp.value, to: hp.value + recovery(hp, amount) });
    return {
      facts: {},
      forecast: { rows: [{ label: t("street.values.hp.value"), text }], warnings: conditionWarnings(actor) },
      judge: () => amount,
      resolve: (healed: number) => ({ changes: [adjust(actor, HP, recovery(hp, healed))] }),
    };
  },
  prompt: (_actor, { amount }) => ({
    text: t("street.totals.heal", { amount }),
    answers: [{ label: t("street.actions.heal.confirm") }],
  }),
  tell: ({ verdict: amount }) => ({ title: t("street.actions.heal.title", { amount }) }),
});
