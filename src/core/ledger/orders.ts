// What each order does to a card's record. Nothing is written here, so a refusal costs nothing.
import type { Faces } from "../../dice/formula";
import type { AnyAttempt } from "../actions/action";
import { checkMayAct } from "../actions/attempt";
import { parseChoices } from "../actions/choices";
import { audienceOf, isPrivate, mayAnswer, mayReveal, mayUndo } from "../chat/audience";
import { type CardRecord, entriesOf, type Step, stepAt } from "../chat/record";
import { tellStep } from "../chat/story";
import { SCHEMA_VERSION } from "../data/version";
import { actionNamed } from "../game";
import { findActor, owns } from "../lookup";
import { publicName } from "../public-face";
import { refuse } from "../refusal";
import { throwUnseen } from "../rolls/throw";
import type { OrderOf } from "./command";
import { childrenOf, newStep, offeredAction, offeredTo } from "./follow-ups";
import { planReversal } from "./plan";
import { facesFit, prepareStep, resolveStep } from "./steps";

type Sender = User.Implementation;

export async function openRecord(
  order: OrderOf<"act">,
  sender: Sender,
): Promise<{ record: CardRecord; attempt: AnyAttempt }> {
  const action = actionNamed(order.action);
  const actor = order.actor === undefined ? null : (findActor(order.actor) ?? refuse("refusals.actorGone"));
  checkMayAct(sender, action, actor);
  const step: Step = {
    action: action.id,
    ...(actor && { actor: actor.uuid }),
    name: actor ? publicName(actor) : sender.name,
    choices: parseChoices(action, order.choices),
  };
  const record: CardRecord = {
    schemaVersion: SCHEMA_VERSION,
    user: sender.id ?? "",
    mode: order.mode,
    secret: false,
    revision: 0,
    commands: [],
    steps: [step],
    stamp: "",
    plan: [],
    undoneBy: "",
    reversal: [],
    missed: [],
  };
  return { record, attempt: await throwStep(record, 0, order.faces, sender) };
}

/** Resolves a step on the sender's dice, or on the applier's own if the sender may not throw them. */
async function throwStep(record: CardRecord, id: number, sent: Faces, sender: Sender): Promise<AnyAttempt> {
  const step = stepAt(record, id);
  if (game.user.isGM) await actionNamed(step.action).setUp?.(step.choices, sender);
  const attempt = await prepareStep(step);
  const { roll } = attempt;
  const isTheirs = sender.isGM || (!roll?.hidden && (id === 0 || mayAnswer(sender, step)));
  const faces = roll && (roll.unseen || !isTheirs) ? await throwUnseen(roll) : sent;
  if (faces.length > 0 || attempt.uncertain) step.faces = faces.map((group) => [...group]);
  if (!facesFit(step, attempt)) refuse("refusals.wrongDice");
  record.plan = resolveStep(record, id, attempt);
  return attempt;
}

function openRequest(record: CardRecord, id: number): Step {
  const step = stepAt(record, id);
  return step.state === "open" ? step : refuse("refusals.answered");
}

export async function answer(record: CardRecord, order: OrderOf<"answer">, sender: Sender): Promise<void> {
  const step = openRequest(record, order.step);
  const isTheirs = mayAnswer(sender, step);
  if (!isTheirs && !step.automatic) refuse("refusals.notOwner");
  const action = actionNamed(step.action);
  const made = isTheirs ? order.choices : action.suggest?.(action.subject(findActor(step.actor)), step.choices);
  step.choices = parseChoices(action, { ...made, ...step.choices });
  await throwStep(record, order.step, order.faces, sender);
}

/** Adds a row for each of the sender's characters that takes up an offer and has none yet. */
export function takeUp(record: CardRecord, order: OrderOf<"offer">, sender: Sender): void {
  const step = stepAt(record, order.step);
  const offer = step.state === undefined ? tellStep(step, true).offers?.[order.offer] : undefined;
  const { whisper } = audienceOf(record);
  const isShutOut = whisper.length > 0 && !whisper.includes(sender.id ?? "");
  if (!offer || offer.actor !== undefined || isShutOut) refuse("refusals.noOffer");
  if (actionNamed(offer.action).gmOnly && !sender.isGM) refuse("refusals.gmOnly");
  for (const actor of order.actors.map((uuid) => findActor(uuid) ?? refuse("refusals.targetGone"))) {
    if (!owns(sender, actor)) refuse("refusals.notOwner");
    actionNamed(offer.action).subject(actor);
    const isTheirRow = (child: Step): boolean =>
      child.state !== "void" && child.actor === actor.uuid && offeredAction(child) === offer.action;
    if (childrenOf(record, order.step).some(isTheirRow)) continue;
    const row = newStep(record, order.step, offeredTo(actor, offer));
    record.steps.push({ ...row, offered: true, ...(row.action !== offer.action && { standsFor: offer.action }) });
  }
}

export function amend(record: CardRecord, order: OrderOf<"amend">, sender: Sender): void {
  if (!sender.isGM) refuse("refusals.gmOnly");
  const step = openRequest(record, order.step);
  step.choices = { ...step.choices, ...order.choices };
  parseChoices(actionNamed(step.action), step.choices);
}

export function skip(record: CardRecord, order: OrderOf<"skip">, sender: Sender): void {
  if (!sender.isGM) refuse("refusals.gmOnly");
  openRequest(record, order.step).state = "skipped";
}

export function reveal(record: CardRecord, sender: Sender): void {
  if (isPrivate(record) && !mayReveal(sender, record)) refuse("refusals.gmOnly");
  // Showing a secret card's blind dice to its roller doesn't show it to everyone.
  if (record.mode !== "blind") record.secret = false;
  record.mode = "public";
}

export function undo(record: CardRecord, sender: Sender): void {
  if (!mayUndo(sender, record)) refuse("refusals.notYourCard");
  const { entries, missed } = planReversal(record.steps.flatMap(entriesOf));
  record.undoneBy = sender.name;
  record.plan = entries.map((entry) => ({ entry }));
  record.missed = missed;
}
