import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { fighting } from "../../../core/fights";
import { refuse } from "../../../core/refusal";
import { t } from "../../../core/text";
import { asCharacter } from "../characters";
import { SPEEDS } from "../rules/turn";
import { takeAction } from "../turns";

/** Uses part of a turn on something that needs no roll, like running or climbing. */
export const spend = defineAction({
  id: "street.spend",
  choices: { speed: v.optional(v.picklist(SPEEDS), "quick") },
  facts: {},
  subject: asCharacter,
  form: () => [
    {
      type: "choice",
      name: "speed",
      label: t("street.actions.spend.speed"),
      options: SPEEDS.map((value) => ({
        value,
        label: t(`street.speeds.${value}`),
        hint: t(`street.actions.spend.${value}`),
      })),
    },
  ],
  prepare(actor, { speed }) {
    if (!fighting(actor)) refuse("street.refusals.notFighting", { name: actor.name });
    const { spends, warnings } = takeAction(actor, speed);
    return { facts: {}, spends, forecast: { warnings }, judge: () => "spent", resolve: () => ({}) };
  },
  tell: ({ choices }) => ({ title: t(`street.speeds.${choices.speed}`) }),
});
