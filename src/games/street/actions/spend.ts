import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { fighting } from "../../../core/fights";
import { asCharacter } from "../characters";
import { SPEEDS } from "../rules/turn";
import { takeTurn } from "../turns";
import { deny, say } from "../words";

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
      label: say("actions.spend.speed"),
      options: SPEEDS.map((value) => ({
        value,
        label: say(`speeds.${value}`),
        hint: say(`actions.spend.${value}`),
      })),
    },
  ],
  prepare(actor, { speed }) {
    if (!fighting(actor)) deny("notFighting", { name: actor.name });
    const { spends, warnings } = takeTurn(actor, speed);
    return { facts: {}, spends, forecast: { warnings }, judge: () => "spent", resolve: () => ({}) };
  },
  tell: ({ choices }) => ({ title: say(`speeds.${choices.speed}`) }),
});
