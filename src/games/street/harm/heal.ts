import { changeRow, defineAction, wholeChoice } from "../../../engine";
import { asCharacter, conditionWarnings } from "../characters";
import { localize } from "../strings";
import { recovery } from "./rules";
import { hpOf, restoreHp } from "./wounds";

/** Run on the character who is healed. Our ruling: it doesn't wake the senseless. */
export const heal = defineAction({
  id: "street.heal",
  actor: asCharacter,
  choices: { amount: wholeChoice({ label: "amounts.heal", default: 1 }) },
  verdicts: "number",
  snapshot: ({ actor }) => ({ facts: {}, warnings: conditionWarnings(actor) }),
  preview({ actor, choices }) {
    const hp = hpOf(actor);
    return { rows: [changeRow(localize("values.hp.value"), hp.value, recovery(hp, choices.amount))] };
  },
  judge: ({ choices }) => choices.amount,
  resolve: ({ actor, verdict }) => ({ changes: [restoreHp(actor, verdict)] }),
  prompt: ({ choices: { amount } }) => ({
    text: localize("totals.heal", { amount }),
    answers: [{ label: localize("actions.heal.confirm") }],
  }),
  cardContent: ({ verdict }) => ({ title: localize("actions.heal.title", { amount: verdict }) }),
});
