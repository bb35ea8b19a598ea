import * as v from "valibot";
import { type Prompt, textKey } from "../actions/action";
import { openingChoices, parseForm } from "../actions/choices";
import { askChoices } from "../actions/dialog";
import { actionNamed } from "../game";
import type { Data } from "../ledger/change";
import type { Order } from "../ledger/command";
import { send } from "../ledger/relay";
import { prepareStep } from "../ledger/steps";
import { findActor } from "../lookup";
import { Refusal, refuse, reportingRefusals } from "../refusal";
import { throwDice } from "../rolls/throw";
import { t } from "../text";
import { waitUntil } from "../wait";
import { audienceFor, audienceOf, mayAnswer } from "./audience";
import { type CardRecord, descendants, readCard, type Step, stepAt } from "./record";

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
    const answered = await reportingRefusals(async () => {
      const answer = await throwAnswer(card, waiting, 0, false);
      return answer && sendOrder(answer);
    });
    if (!answered) break;
  }
  return card;
}

async function sendOrder(order: Order): Promise<Card> {
  const receipt = (await send(order)) ?? refuse("refusals.failed");
  if ("refusal" in receipt) throw new Refusal(receipt.refusal);
  const find = (): Card | undefined => game.messages.get(receipt.card);
  const revision = (card?: Card): number => (card && readCard(card)?.revision) ?? -1;
  await waitUntil(() => revision(find()) >= receipt.revision, CATCH_UP_MS);
  const card = find() ?? refuse("refusals.notACard");
  const step =
    (order.kind === "act" || order.kind === "answer") && readCard(card)?.steps["step" in order ? order.step : 0];
  if (step)
    Hooks.callAll("sorceries.act", { id: step.action, actor: findActor(step.actor), choices: step.choices }, card);
  return card;
}

function nextAutomatic(card: Card, origin: number): number | undefined {
  const record = readCard(card);
  if (!record || record.undoneBy) return undefined;
  return descendants(record, origin).find((id) => {
    const step = stepAt(record, id);
    return step.state === "open" && step.automatic;
  });
}

/** How a request reads, or `null` if its actor is gone. */
export function promptFor(step: Step): Prompt<Data> | null {
  const action = actionNamed(step.action);
  const actor = findActor(step.actor);
  const choices = v.safeParse(v.object(action.choices), step.choices);
  if (!actor || !choices.success) return null;
  const key = textKey(action.id);
  const hasChoicesLeft = (): boolean =>
    action.form?.(action.subject(actor), choices.output).some(({ name }) => !(name in step.choices)) ?? false;
  const plain = (): Prompt<Data> => ({
    text: t(`${key}.name`),
    answers: [{ label: t(`${key}.confirm`), ask: hasChoicesLeft() }],
  });
  return action.prompt?.(action.subject(actor), choices.output) ?? plain();
}

/** Throws the dice for one of a request's buttons. `null` if its dialog is dismissed. */
async function throwAnswer(card: Card, id: number, button: number, ask: boolean): Promise<Order | null> {
  const record = readCard(card) ?? refuse("refusals.notACard");
  const step = stepAt(record, id);
  if (step.state !== "open") refuse("refusals.answered");
  if (!game.users.activeGM && card.author?.id !== game.user.id) refuse("refusals.noGm");
  const order = { kind: "answer", card: card.id ?? "", step: id } as const;
  const action = actionNamed(step.action);
  const actor = findActor(step.actor);
  const goesAhead = (choices: Data): boolean => Hooks.call("sorceries.preAct", { id: action.id, actor, choices });
  if (!mayAnswer(game.user, step)) return goesAhead(step.choices) ? { ...order, choices: {}, faces: [] } : null;

  const pressed = promptFor(step)?.answers[button] ?? refuse("refusals.actorGone");
  const subject = action.subject(actor);
  const opening = openingChoices(action, subject, { ...pressed.choices, ...step.choices });
  const choices =
    ask && pressed.ask ? await askChoices(action, actor, opening, step.choices) : parseForm(action, subject, opening);
  if (!choices || !goesAhead(choices)) return null;
  const { roll } = await prepareStep({ ...step, choices });
  // A secret card's dice would tell its victims who rolled them.
  const audience = record.secret || step.secret ? audienceFor(record.mode, game.user.id, true) : audienceOf(record);
  return { ...order, choices, faces: await throwDice(roll, audience) };
}

export async function answerRequest(card: Card, id: number, button: number, ask: boolean): Promise<void> {
  const order = await throwAnswer(card, id, button, ask);
  if (order) await sendAndFollowUp(order);
}

/** The open requests of characters that no player owns, apart from those that need a GM's own decision. */
export function npcRequests(record: CardRecord): number[] {
  return record.steps.flatMap((step, id) => {
    const isNpc = findActor(step.actor)?.hasPlayerOwner === false;
    return step.state === "open" && isNpc && !actionNamed(step.action).gmOnly ? [id] : [];
  });
}
