import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { wholeChoice } from "../../../core/actions/choices";
import { t } from "../../../core/text";
import { asCharacter } from "../characters";
import { wound } from "../rules/harm";
import { bodyOf, hurt, lethalChoice, lethalField } from "./harming";

/** Run on the character who takes it. */
export const damage = defineAction({
  id: "street.damage",
  choices: { amount: v.optional(wholeChoice(0), 1), lethal: lethalChoice },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  form: () => [{ type: "whole", name: "amount", label: t("street.amounts.damage"), min: 0 }, lethalField()],
  prepare(actor, { amount, lethal }) {
    const body = bodyOf(actor);
    const { lost, fate } = wound(body, amount, lethal);
    const outlook = [t(`street.fates.${fate}`)];
    return {
      facts: {},
      forecast: {
        rows: [{ label: t("street.values.hp.value"), text: t("card.fromTo", { from: body.hp, to: body.hp - lost }) }],
        ...(fate === "standing" ? { notes: outlook } : { warnings: outlook }),
      },
      judge: () => amount,
      resolve: (taken: number) => hurt(actor, taken, lethal),
    };
  },
  prompt: (_actor, { amount }) => ({
    text: t("street.totals.damage", { amount }),
    answers: [{ label: t("street.actions.damage.take", { amount }) }],
  }),
  tell: ({ verdict: amount }) => ({ title: t("street.actions.damage.title", { amount }) }),
});
