import * as v from "valibot";
import { type Prompt, textKey } from "../actions/action";
import { parseChoices } from "../actions/choices";
import { actionNamed } from "../game";
import type { Data } from "../ledger/change";
import type { Order } from "../ledger/command";
import { send } from "../ledger/relay";
import { prepareStep, stepAt } from "../ledger/steps";
import { findActor } from "../lookup";
import { Refusal, refuse, reportingRefusals } from "../refusal";
import { throwDice } from "../rolls/throw";
import { t } from "../text";
import { waitUntil } from "../wait";
import { audienceOf, mayAnswer } from "./audience";
import { type CardRecord, descendants, readCard, type Step } from "./record";

type Card = ChatMessage.Implementation;

/** How long a card's update may trail the receipt for it. */
const CATCH_UP_MS = 5000;

/** Has the applier carry out an order, then answers the follow-ups from it that need no decision. */
export async function sendAndFollowUp(order: Order): Promise<Card> {
  const card = await sendOrder(order);
  const origin = "step" in order ? order.step : 0;
  for (let id = nextAutomatic(card, origin); id !== undefined; id = nextAutomatic(card, origin)) {
    const waiting = id;
    // The action has happened, whatever becomes of this: the request keeps its button.
    if (!(await reportingRefusals(async () => sendOrder(await throwAnswer(card, waiting))))) break;
  }
  return card;
}

async function sendOrder(order: Order): Promise<Card> {
  const receipt = (await send(order)) ?? refuse("refusals.failed");
  if ("refusal" in receipt) throw new Refusal(receipt.refusal);
  const find = (): Card | undefined => game.messages.get(receipt.card);
  const revision = (card?: Card): number => (card && readCard(card)?.revision) ?? -1;
  await waitUntil(() => revision(find()) >= receipt.revision, CATCH_UP_MS);
  return find() ?? refuse("refusals.notACard");
}

function nextAutomatic(card: Card, origin: number): number | undefined {
  const record = readCard(card);
  if (!record || record.undoneBy) return undefined;
  return descendants(record, origin).find((id) => {
    const step = stepAt(record, id);
    return step.state === "open" && step.automatic && mayAnswer(game.user, step);
  });
}

/** How a request reads, or `null` if its actor is gone. */
export function promptFor(step: Step): Prompt<Data> | null {
  const action = actionNamed(step.action);
  const actor = findActor(step.actor);
  const choices = v.safeParse(v.object(action.choices), step.choices);
  if (!actor || !choices.success) return null;
  const key = textKey(action.id);
  const plain = (): Prompt<Data> => ({ text: t(`${key}.name`), answers: [{ label: t(`${key}.confirm`) }] });
  return action.prompt?.(action.subject(actor), choices.output) ?? plain();
}

/** Throws the dice for one of a request's buttons. */
async function throwAnswer(card: Card, id: number, button = 0): Promise<Order> {
  const record = readCard(card) ?? refuse("refusals.notACard");
  const step = stepAt(record, id);
  if (step.state !== "open") refuse("refusals.answered");
  if (!game.users.activeGM && card.author?.id !== game.user.id) refuse("refusals.noGm");
  const action = actionNamed(step.action);
  const pressed = promptFor(step)?.answers[button] ?? refuse("refusals.actorGone");
  const suggested = action.suggest?.(action.subject(findActor(step.actor)), step.choices);
  const choices = parseChoices(action, { ...suggested, ...pressed.choices, ...step.choices });
  const { roll } = await prepareStep({ ...step, choices });
  return { kind: "answer", card: card.id ?? "", step: id, choices, faces: await throwDice(roll, audienceOf(record)) };
}

export async function answerRequest(card: Card, id: number, button = 0): Promise<Card> {
  return sendAndFollowUp(await throwAnswer(card, id, button));
}

/** The open requests of characters that no player owns, apart from those that need a GM's own decision. */
export function npcRequests(record: CardRecord): number[] {
  return record.steps.flatMap((step, id) => {
    const isNpc = findActor(step.actor)?.hasPlayerOwner === false;
    return step.state === "open" && isNpc && !actionNamed(step.action).gmOnly ? [id] : [];
  });
}
