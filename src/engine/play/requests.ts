// Sending orders to the applier, and answering the requests on a card.
import { isWaiting } from "../cards/lapses";
import { readCard, stepAt } from "../cards/record";
import { actionWithId } from "../games/registry";
import type { Order } from "../ledger/command";
import { refuse } from "../text/refusal";
import type { MessageDoc } from "../world/documents";
import { answerAutomatic } from "./automatic";
import { catchRefusal, type Client } from "./client";
import { sendOrder, stepsOf } from "./send";
import { FIRST_BUTTON, type Press, throwAnswer } from "./throw-answer";

/** Has the applier carry out an order, then answers the follow-ups from it that need no decision. */
export async function sendAndFollowUp(client: Client, order: Order): Promise<MessageDoc> {
  const card = await sendOrder(client, order);
  await answerAutomatic(client, card, stepsOf(order));
  return card;
}

export async function answerRequest(client: Client, card: MessageDoc, id: number, press: Press): Promise<void> {
  const thrown = await throwAnswer(client, card, readCard(card) ?? refuse("refusals.notACard"), id, press);
  if (thrown) await sendAndFollowUp(client, { kind: "answer", card: card.id, ...thrown.answer });
}

/** Throws for all of these requests together, and sends one order. One that can't be answered holds up no other. */
export async function answerTogether(client: Client, card: MessageDoc, ids: readonly number[]): Promise<void> {
  const record = readCard(card) ?? refuse("refusals.notACard");
  if (ids.some((id) => actionWithId(stepAt(record, id).action).answeredInTurn)) return answerInTurn(client, card, ids);
  const throws = await Promise.allSettled(ids.map((id) => throwAnswer(client, card, record, id, FIRST_BUTTON)));
  const answers = throws.flatMap((each) => (each.status === "fulfilled" && each.value?.answer) || []);
  if (answers.length > 0) await sendAndFollowUp(client, { kind: "answers", card: card.id, answers });
  const failed = throws.find((each) => each.status === "rejected");
  if (failed) throw failed.reason;
}

async function answerInTurn(client: Client, card: MessageDoc, ids: readonly number[]): Promise<void> {
  for (const id of ids) {
    const step = readCard(card)?.steps[id];
    if (step && isWaiting(client.world, step))
      await catchRefusal(client, () => answerRequest(client, card, id, FIRST_BUTTON));
  }
}
