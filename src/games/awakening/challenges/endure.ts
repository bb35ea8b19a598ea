import {
  defineDicelessAction,
  isDead,
  oneOfChoice,
  type Situation,
  stakesChoice,
  wholeChoice,
  withoutControl,
  withStakes,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { hasChapterEnded } from "../chronicle/chronicle";
import { actionWords, localize, localizeShared } from "../strings";
import { costOf, pricePrompt, priceResult, PRICES } from "./pay";

export const resistingChoices = {
  stakes: stakesChoice(),
  /** The Chapter in which it was asked for. */
  chapter: withoutControl(wholeChoice()),
};

export function whyTooLate({
  world,
  actor,
  choices,
}: Omit<Situation<Character, { chapter: number }>, "user">): string | undefined {
  if (isDead(actor)) return localizeShared("lapses.dead");
  return hasChapterEnded(world, choices.chapter) ? localize("lapses.chapter") : undefined;
}

/** The price of resisting on a partial success. Like that roll, it needs nobody who can act. */
export const endure = defineDicelessAction({
  id: "awakening.endure",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { ...resistingChoices, price: oneOfChoice(PRICES) },

  plan: ({ actor, choices: { stakes, price } }) => ({
    ...withStakes({}, actor, stakes, { saved: price !== "refused" }),
    cost: costOf(price),
  }),

  lapses: whyTooLate,
  prompt: pricePrompt,
  cardContent: ({ choices }) => ({ ...actionWords("pay"), result: priceResult(choices.price) }),
});
