// What each order does to a card's record. The card isn't written here, so a refusal costs nothing.
import { audienceOf, isPrivate, mayAnswer, mayReveal } from "../cards/audience";
import { lapseFor } from "../cards/lapses";
import { placesLeft } from "../cards/offers";
import { type CardRecord, type Step, stepAt } from "../cards/record";
import { contentFor } from "../cards/step-content";
import { findTargets } from "../choices/candidates";
import { choosingFor } from "../choices/form";
import { parseChoices, suggestions } from "../choices/parse";
import { SCHEMA_VERSION } from "../data/limits";
import { actionWithId, rulesOfAction } from "../games/registry";
import { Refusal, refuse } from "../text/refusal";
import type { UserDoc } from "../world/documents";
import { owns } from "../world/lookup";
import { publicName } from "../world/tokens";
import type { Throw, World } from "../world/world";
import type { Order, OrderOf, SentAnswer } from "./command";
import { addStep, hasTakenUp, offeredTo } from "./follow-ups";
import { overruleStep } from "./overrule";
import { checkMayAct } from "./rights";
import { actorOfStep } from "./snapshot";
import { throwStep, withLivingTargets } from "./steps";
import type { ApplierTab } from "./tab";

export async function openRecord(
  tab: ApplierTab,
  order: OrderOf<"act">,
  sender: UserDoc,
): Promise<{ record: CardRecord; roll: Throw | undefined }> {
  const { world } = tab;
  const action = actionWithId(order.action);
  const actor = actorOfStep(world, order);
  checkMayAct(world, sender, action, actor);

  const choices = parseChoices(action, order.choices);
  const who = actor ? { actor: actor.uuid, name: publicName(world, actor) } : { name: sender.name };
  const record: CardRecord = {
    schemaVersion: SCHEMA_VERSION,
    game: rulesOfAction(action.id)?.id ?? action.gameFor?.(choices) ?? "",
    user: sender.id,
    mode: order.mode,
    secret: false,
    revision: 0,
    commands: [],
    steps: [{ action: action.id, ...who, state: "open", choices }],
    landed: 0,
    stamp: "",
    plan: [],
    toReverse: [],
    undoneBy: "",
    undoneWith: "",
    reversal: [],
    missed: [],
    offsets: [],
  };
  return { record, roll: await throwStep(tab, record, 0, order.faces, sender) };
}

export async function applyOrder(
  tab: ApplierTab,
  record: CardRecord,
  order: Exclude<Order, OrderOf<"act" | "answer" | "answers" | "chore" | "resume" | "undo">>,
  sender: UserDoc,
): Promise<void> {
  switch (order.kind) {
    case "overrule":
      return overruleStep(tab.world, record, order, sender);
    case "amend":
      return amend(record, order, sender);
    case "offer":
      return takeUp(tab.world, record, order, sender);
    case "skip":
      return skip(record, order, sender);
    case "reveal":
      return reveal(record, sender);
  }
}

function openRequest(record: CardRecord, id: number): Step {
  const step = stepAt(record, id);
  return step.state === "open" ? step : refuse("refusals.answered");
}

export function isAnswerTo({ action, actor }: Step, { expects }: SentAnswer): boolean {
  return !expects || (expects.action === action && expects.actor === actor);
}

export async function applyAnswer(
  tab: ApplierTab,
  record: CardRecord,
  order: SentAnswer,
  sender: UserDoc,
): Promise<void> {
  const step = openRequest(record, order.step);
  if (!isAnswerTo(step, order)) refuse("refusals.answered");
  const lapse = lapseFor({ world: tab.world, user: sender }, step);
  if (lapse) throw new Refusal(lapse);
  const isTheirs = mayAnswer(tab.world, sender, step);
  if (!isTheirs && !step.automatic) refuse("refusals.notOwner");
  const action = actionWithId(step.action);
  const actor = action.actor(actorOfStep(tab.world, step));
  const made = isTheirs ? order.choices : suggestions(action, choosingFor(tab, action, actor, step.choices));
  step.choices = parseChoices(action, { ...made, ...withLivingTargets(tab.world, step).choices });
  await throwStep(tab, record, order.step, order.faces, sender);
}

/** Adds a row for each of the sender's characters that takes up an offer and has none yet. */
function takeUp(world: World, record: CardRecord, order: OrderOf<"offer">, sender: UserDoc): void {
  const step = stepAt(record, order.step);
  const offer = step.state === "applied" ? contentFor({ world, user: sender }, step).offers?.[order.offer] : undefined;
  const { whisper } = audienceOf(world, record);
  const isShutOut = whisper.length > 0 && !whisper.includes(sender.id);
  if (!offer || offer.actor !== undefined || isShutOut) refuse("refusals.noOffer");
  if (actionWithId(offer.action).gmOnly && !sender.isGM) refuse("refusals.gmOnly");

  for (const actor of findTargets(world, order.actors)) {
    if (!owns(sender, actor)) refuse("refusals.notOwner");
    if (offer.takenBy && offer.takenBy !== actor.uuid) refuse("refusals.noOffer");
    actionWithId(offer.action).actor(actor);
    if (hasTakenUp(record, order.step, actor, offer)) continue;
    if (placesLeft(record, step, offer) < 1) refuse("refusals.offerLimit", { count: offer.limit ?? 0 });
    addStep(world, record, order.step, offeredTo(actor, offer), offer.action);
  }
}

function amend(record: CardRecord, order: OrderOf<"amend">, sender: UserDoc): void {
  if (!sender.isGM) refuse("refusals.gmOnly");
  const step = openRequest(record, order.step);
  step.choices = { ...step.choices, ...order.choices };
  parseChoices(actionWithId(step.action), step.choices);
}

function skip(record: CardRecord, order: OrderOf<"skip">, sender: UserDoc): void {
  if (!sender.isGM) refuse("refusals.gmOnly");
  openRequest(record, order.step).state = "skipped";
}

function reveal(record: CardRecord, sender: UserDoc): void {
  if (isPrivate(record) && !mayReveal(sender, record)) refuse("refusals.gmOnly");
  // Showing a secret card's blind dice to its roller doesn't show it to everyone.
  if (record.mode !== "blind") record.secret = false;
  record.mode = "public";
}
