import { defineAction } from "../../../core/actions/action";
import { amountChoice, tickChoice } from "../../../core/actions/choices";
import { fromTo } from "../../../core/text";
import { asCharacter } from "../characters";
import { wound } from "../rules/harm";
import { say } from "../words";
import { bodyOf, hurt, lethalField } from "./harming";

/** Run on the character who takes it. */
export const damage = defineAction({
  id: "street.damage",
  choices: { amount: amountChoice, lethal: tickChoice },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  form: () => [{ type: "whole", name: "amount", label: say("amounts.damage"), min: 0 }, lethalField()],
  prepare(actor, { amount, lethal }) {
    const body = bodyOf(actor);
    const { lost, fate } = wound(body, amount, lethal);
    const outlook = [say(`fates.${fate}`)];
    return {
      facts: {},
      forecast: {
        rows: [{ label: say("values.hp.value"), text: fromTo(body.hp, body.hp - lost) }],
        ...(fate === "standing" ? { notes: outlook } : { warnings: outlook }),
      },
      judge: () => amount,
      resolve: (taken: number) => hurt(actor, taken, lethal),
    };
  },
  prompt: (_actor, { amount }) => ({
    text: say("totals.damage", { amount }),
    answers: [{ label: say("actions.damage.take", { amount }) }],
  }),
  tell: ({ verdict: amount }) => ({ title: say("actions.damage.title", { amount }) }),
});
