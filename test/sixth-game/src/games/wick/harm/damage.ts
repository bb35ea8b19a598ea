import { defineDicelessAction, wholeChoice } from "../../../engine";
import { asWitch } from "../witches";
import { hurt } from "./wounds";

/** Run on the witch who takes it. */
export const damage = defineDicelessAction({
  id: "wick.damage",
  passive: true,
  actor: asWitch,
  choices: { amount: wholeChoice({ default: 1 }) },
  plan: ({ actor, choices }) => ({ changes: [hurt(actor, choices.amount)] }),
});
