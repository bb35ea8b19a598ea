import { defineDicelessAction, isDead, oneOfChoice, stakesChoice, withStakes } from "../../../engine";
import { asCharacter } from "../characters";
import { actionWords, localizeShared } from "../strings";
import { costOf, pricePrompt, priceResult, PRICES } from "./pay";

/** The price of resisting on a partial success. Like that roll, it needs nobody who can act. */
export const endure = defineDicelessAction({
  id: "awakening.endure",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { stakes: stakesChoice(), price: oneOfChoice(PRICES) },

  plan: ({ actor, choices: { stakes, price } }) => ({
    ...withStakes({}, actor, stakes, { saved: price !== "refused" }),
    cost: costOf(price),
  }),

  lapses: ({ actor }) => (isDead(actor) ? localizeShared("lapses.dead") : undefined),
  prompt: pricePrompt,
  cardContent: ({ choices }) => ({ ...actionWords("pay"), result: priceResult(choices.price) }),
});
