import type { TwoDiceGrade } from "../../../dice";
import { defineDicelessAction, oneOfChoice, type Prompt, type Result } from "../../../engine";
import { asCharacter, type Character, IQ, isNpc } from "../characters";
import { gradeResult } from "../rolling/rolls";
import { stakeChoice } from "../rolling/stakes";
import { actionWords, localize } from "../strings";
import { settle, stakeContent, whyStakeLapsed } from "./settle";

export const PRICES = ["story", "iq", "refused"] as const;
type Price = (typeof PRICES)[number];

function pricesFor(actor: Character): Price[] {
  const hasIq = !isNpc(actor) && actor.system.attributes.iq.value > 0;
  return PRICES.filter((price) => price !== "iq" || hasIq);
}

function gradeAt(price: Price): TwoDiceGrade {
  return price === "refused" ? "failure" : "success";
}

export function costOf(price: Price): { path: typeof IQ; amount: number } | undefined {
  return price === "iq" ? { path: IQ, amount: 1 } : undefined;
}

export function pricePrompt({ actor }: { actor: Character }): Prompt<{ price: Price }> {
  return {
    text: localize("actions.pay.name"),
    answers: pricesFor(actor).map((price) => ({ label: localize(`actions.pay.${price}`), choices: { price } })),
  };
}

export function priceResult(price: Price): Result {
  return price === "refused" ? gradeResult("failure") : { text: localize("actions.pay.paid"), tone: "good" };
}

/** Text, "Success and Failure": after a partial success, whoever rolled takes it at a price, or fails. */
export const pay = defineDicelessAction({
  id: "awakening.pay",
  followUp: true,
  actor: asCharacter,
  choices: { stake: stakeChoice, price: oneOfChoice(PRICES) },

  plan: ({ choices: { stake, price } }) => ({
    ...settle(stake, gradeAt(price)),
    cost: costOf(price),
  }),

  lapses: ({ world, choices }) => whyStakeLapsed(world, choices.stake),
  prompt: pricePrompt,

  cardContent: ({ world, actor, choices: { stake, price } }) => ({
    ...actionWords("pay"),
    ...stakeContent(world, stake, gradeAt(price), actor.name),
    result: priceResult(price),
    unseen: {
      title: localize("unseen"),
      result: priceResult(price),
      lines: stakeContent(world, stake, gradeAt(price), localize("unseen")).lines,
    },
  }),
});
