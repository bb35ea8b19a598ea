// Sending one order to the applier, and telling the hooks what came of it.
import { isWaiting } from "../cards/lapses";
import { type CardRecord, findCard, readCard, type Step } from "../cards/record";
import { isSame } from "../data/json";
import type { Order, SentAnswer } from "../ledger/command";
import { isAnswerTo } from "../ledger/orders";
import { Refusal, refuse } from "../text/refusal";
import { reworded } from "../text/reword";
import type { MessageDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import type { World } from "../world/world";
import type { Client } from "./client";

export async function sendOrder(client: Client, order: Order): Promise<MessageDoc> {
  const { world } = client;
  const goesOn = (record: CardRecord): boolean =>
    !client.hasListeners && !automaticAfter(world, record, stepsOf(order)).next().done;
  const receipt = (await client.send(order, goesOn)) ?? refuse("refusals.failed");
  if ("refusal" in receipt) throw new Refusal(reworded(receipt.refusal, receipt.phrase));
  const card = findCard(world, receipt.card) ?? refuse("refusals.notACard");

  const record = client.hasListeners && readCard(card);
  for (const { action, actor, choices } of record ? stepsTaken(record, order) : [])
    client.afterAction({ id: action, actor: findActor(world, actor), choices }, card);
  return card;
}

/** The ids of the steps that an order is about. */
export function stepsOf(order: Order): number[] {
  if (order.kind === "answers") return order.answers.map(({ step }) => step);
  return ["step" in order ? order.step : 0];
}

function stepsTaken(record: CardRecord, order: Order): Step[] {
  if (order.kind === "act") return [record.steps[0]];
  if (order.kind === "answer") return record.steps.slice(order.step, order.step + 1);
  return order.kind === "answers" ? order.answers.flatMap((answer) => stepAnswered(record, answer) ?? []) : [];
}

/** The step that has taken this answer, if the applier didn't pass it over. */
export function stepAnswered(record: CardRecord, answer: SentAnswer): Step | undefined {
  const step = record.steps[answer.step];
  if (!step?.facts || !isAnswerTo(step, answer)) return undefined;
  return answer.faces.length === 0 || isSame(step.faces, answer.faces) ? step : undefined;
}

/** The ids of the requests that follow from these steps and need no decision, with any that are added meanwhile. */
export function* automaticAfter(world: World, record: CardRecord, origins: readonly number[]): Generator<number> {
  if (record.undoneBy) return;
  const family = new Set<number | undefined>(origins);
  for (const [id, step] of record.steps.entries()) {
    if (!family.has(step.parent)) continue;
    family.add(id);
    if (step.automatic && isWaiting(world, step)) yield id;
  }
}
