// Sending orders to the applier, and answering the requests on a card.
import { audienceFor, audienceOf, mayAnswer } from "../cards/audience";
import { descendantsOf, findCard, readCard, stepAt } from "../cards/record";
import { promptFor } from "../cards/step-content";
import { choosingFor } from "../choices/form";
import { openingChoices, parseForm } from "../choices/parse";
import type { Data } from "../data/json";
import { actionWithId } from "../games/registry";
import type { Order } from "../ledger/command";
import { actorOfStep, situationOf, takeSnapshot } from "../ledger/snapshot";
import { Refusal, refuse } from "../text/refusal";
import type { MessageDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import { catchRefusal, type Client, throwOwnDice } from "./client";
import { askChoices } from "./dialog";

/** Has the applier carry out an order, then answers the follow-ups from it that need no decision. */
export async function sendAndFollowUp(client: Client, order: Order): Promise<MessageDoc> {
  const card = await sendOrder(client, order);
  const origin = "step" in order ? order.step : 0;
  for (let id = nextAutomatic(card, origin); id !== undefined; id = nextAutomatic(card, origin)) {
    const waiting = id;
    // The action has happened, whatever becomes of this: the request keeps its button.
    const answered = await catchRefusal(client, async () => {
      const answer = await throwAnswer(client, card, waiting, { button: 0, withDialog: false });
      return answer && sendOrder(client, answer);
    });
    if (!answered) break;
  }
  return card;
}

async function sendOrder(client: Client, order: Order): Promise<MessageDoc> {
  const receipt = (await client.send(order)) ?? refuse("refusals.failed");
  if ("refusal" in receipt) throw new Refusal(receipt.refusal);
  const card = findCard(client.world, receipt.card) ?? refuse("refusals.notACard");
  if (order.kind !== "act" && order.kind !== "answer") return card;

  const step = readCard(card)?.steps[order.kind === "act" ? 0 : order.step];
  if (step)
    client.afterAction({ id: step.action, actor: findActor(client.world, step.actor), choices: step.choices }, card);
  return card;
}

function nextAutomatic(card: MessageDoc, origin: number): number | undefined {
  const record = readCard(card);
  if (!record || record.undoneBy) return undefined;
  return descendantsOf(record, origin).find((id) => {
    const step = stepAt(record, id);
    return step.state === "open" && step.automatic;
  });
}

interface Press {
  /** Its place among the request's answers. */
  button: number;
  /** Whether to open the dialog, if that button has one. */
  withDialog: boolean;
}

/** Throws the dice for one of a request's buttons. `null` if its dialog is dismissed. */
async function throwAnswer(
  client: Client,
  card: MessageDoc,
  id: number,
  { button, withDialog }: Press,
): Promise<Order | null> {
  const { world, user } = client;
  const record = readCard(card) ?? refuse("refusals.notACard");
  const step = stepAt(record, id);
  if (step.state !== "open") refuse("refusals.answered");
  if (!world.hasActiveGm && card.author?.id !== user.id) refuse("refusals.noGm");

  const order = { kind: "answer", card: card.id, step: id } as const;
  const action = actionWithId(step.action);
  const actor = findActor(world, step.actor);
  const goesAhead = (choices: Data): boolean => client.beforeAction({ id: action.id, actor, choices });
  if (!mayAnswer(world, user, step)) return goesAhead(step.choices) ? { ...order, choices: {}, faces: [] } : null;

  const pressed = promptFor(client, step)?.answers[button] ?? refuse("refusals.actorGone");
  const choosing = choosingFor(client, action, action.actor(actor), { ...pressed.choices, ...step.choices });
  const opening = openingChoices(action, choosing);
  const choices =
    withDialog && pressed.opensDialog
      ? await askChoices(client, action, actor, opening, step.choices)
      : parseForm(action, { ...choosing, choices: opening });
  if (!choices || !goesAhead(choices)) return null;

  const { roll } = await takeSnapshot(action, situationOf(client, action, actorOfStep(world, step), choices));
  // A secret card's dice would tell its victims who rolled them.
  const isSecret = record.secret || step.secret;
  const audience = isSecret ? audienceFor(world, record.mode, user.id, true) : audienceOf(world, record);
  return { ...order, choices, faces: await throwOwnDice(client, roll, audience) };
}

export async function answerRequest(client: Client, card: MessageDoc, id: number, press: Press): Promise<void> {
  const order = await throwAnswer(client, card, id, press);
  if (order) await sendAndFollowUp(client, order);
}
