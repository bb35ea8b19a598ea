import { type CardRecord, readCard, stepAt } from "../chat/record";
import { CardModel } from "../data/card";
import { isWorldNewer } from "../data/version";
import { Refusal, refuse } from "../refusal";
import { waitUntil } from "../wait";
import { doChore } from "../welcome/chores";
import { carryOutPlan, checkWithinRights, createCard, saveCard, stampPlan } from "./card-writer";
import { checkStillApplier } from "./claim";
import type { Command, Receipt } from "./command";
import * as orders from "./orders";
import { overrule } from "./overruling";
import { facesFit, isHeld, prepareStep, resolveStep } from "./steps";

type Card = ChatMessage.Implementation;

/** How long a replaced applier's last write is given to land. */
const HANDOVER_MS = 1500;
const COMMANDS_KEPT = 6;

let queue: Promise<unknown> = Promise.resolve();

/** Carries out a command once all earlier ones are done. Rejects with `Replaced` if another tab takes over. */
export function enqueue(command: Command, sender: User.Implementation): Promise<Receipt> {
  const done = queue.then(() => carryOut(command, sender));
  queue = done.catch(() => undefined);
  return done;
}

async function carryOut({ id, order }: Command, sender: User.Implementation): Promise<Receipt> {
  checkStillApplier();
  if (isWorldNewer()) refuse("upkeep.newerWorld");
  await finishLeftovers();
  if (order.kind === "chore") await doChore(order.chore, sender);
  if (order.kind === "chore" || order.kind === "resume") return null;

  if (order.kind === "act") {
    const known = game.messages.get(id);
    if (known) return receiptFor(known);
    const { record, attempt } = await orders.openRecord(order, sender);
    checkWithinRights(game.user, record);
    stampPlan(id, record);
    const card = await createCard(id, record, attempt);
    await finish(card, record);
    return receiptFor(card);
  }

  const card = game.messages.get(order.card) ?? refuse("refusals.notACard");
  const record = readCard(card) ?? refuse("refusals.notACard");
  if (record.commands.includes(id)) return receiptFor(card);
  if (!mayWriteCard(card)) refuse("refusals.noGm");
  if (record.undoneBy) refuse("refusals.undone");
  if (order.kind === "answer") await orders.answer(record, order, sender);
  else if (order.kind === "overrule") await overrule(record, order, sender);
  else if (order.kind === "amend") orders.amend(record, order, sender);
  else if (order.kind === "offer") orders.takeUp(record, order, sender);
  else if (order.kind === "skip") orders.skip(record, order, sender);
  else if (order.kind === "reveal") orders.reveal(record, sender);
  else orders.undo(record, sender);
  // An undo always goes through, and names what it may not touch.
  if (order.kind !== "undo") checkWithinRights(card.author, record);
  record.commands = [...record.commands.slice(1 - COMMANDS_KEPT), id];
  stampPlan(order.card, record);
  await saveCard(card, record);
  await finish(card, record);
  return receiptFor(card);
}

function receiptFor(card: Card): Receipt {
  return { card: card.id ?? "", revision: readCard(card)?.revision ?? 0 };
}

function mayWriteCard(card: Card): boolean {
  return game.user.isGM || card.author?.id === game.user.id;
}

/** Makes a card's planned writes, then resolves each step that an overrule or a reveal has left waiting. */
async function finish(card: Card, record: CardRecord): Promise<void> {
  await carryOutPlan(card, record);
  for (let id = nextToResolve(record); id >= 0; id = nextToResolve(record)) {
    await resolveAgain(record, id);
    stampPlan(card.id ?? "", record);
    await saveCard(card, record);
    await carryOutPlan(card, record);
  }
}

function nextToResolve(record: CardRecord): number {
  return record.undoneBy ? -1 : record.steps.findIndex((step) => step.state === "thrown" && !isHeld(record, step));
}

async function resolveAgain(record: CardRecord, id: number): Promise<void> {
  const step = stepAt(record, id);
  try {
    const attempt = await prepareStep(step);
    if (step.verdict !== undefined || facesFit(step, attempt)) {
      record.plan = resolveStep(record, id, attempt);
      return;
    }
    step.state = "open";
    delete step.faces;
    delete step.facts;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Its actor or item has been deleted since.
    step.state = "skipped";
  }
}

/** Whether an applier has begun on this card and not ended. Cheap, since it is asked of every message. */
export function isUnfinished(card: Card): boolean {
  const { system } = card;
  if (!(system instanceof CardModel)) return false;
  if (system.plan.length === 0 && !system.steps.some((step) => step.state === "thrown")) return false;
  const record = readCard(card);
  return record !== null && (record.plan.length > 0 || nextToResolve(record) >= 0);
}

async function finishLeftovers(): Promise<void> {
  for (const card of game.messages.filter((each) => isUnfinished(each) && mayWriteCard(each))) {
    await waitUntil(() => !isUnfinished(card), HANDOVER_MS);
    const record = readCard(card);
    if (!record || !game.messages.has(card.id)) continue;
    await finish(card, record).catch((error: unknown) => {
      // One card that can't be finished must not stop all play.
      checkStillApplier();
      console.error(error);
    });
  }
}
