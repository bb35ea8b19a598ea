// What each order does to a card's record. Nothing is written here, so a refusal costs nothing.
import * as v from "valibot";
import type { Faces } from "../../dice/formula";
import type { AnyAttempt } from "../actions/action";
import { checkMayAct } from "../actions/attempt";
import { parseChoices, wholeChoice } from "../actions/choices";
import { isPrivate, mayAnswer, mayReveal, mayUndo } from "../chat/audience";
import { type CardRecord, descendants, entriesOf, isCost, type Step } from "../chat/record";
import { SCHEMA_VERSION } from "../data/version";
import { actionNamed } from "../game";
import { findActor, publicName } from "../lookup";
import { refuse } from "../refusal";
import { throwUnseen } from "../rolls/throw";
import type { OrderOf } from "./command";
import { plan, planReversal } from "./plan";
import { facesFit, isHeld, prepareStep, resolveStep, stepAt } from "./steps";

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
  const attempt = await prepareStep(step);
  const { roll } = attempt;
  const isTheirs = sender.isGM || (!roll?.hidden && (id === 0 || mayAnswer(sender, step)));
  const faces = roll && !isTheirs ? await throwUnseen(roll) : sent;
  if (faces.length > 0) step.faces = faces.map((group) => [...group]);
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

export async function overrule(record: CardRecord, order: OrderOf<"overrule">, sender: Sender): Promise<void> {
  if (!sender.isGM) refuse("refusals.gmOnly");
  const step = stepAt(record, order.step);
  if (step.verdict === undefined || step.state === "void") refuse("refusals.nothingToOverrule");
  const { verdicts = [], choices } = actionNamed(step.action);
  const isWhole = (value: unknown): boolean => v.is(wholeChoice(0), value);
  const overruled = new Set(step.overruled);

  if (order.cost !== undefined) {
    if (!step.cost || !step.actor || !isWhole(order.cost)) refuse("refusals.nothingToOverrule");
    const by = step.cost.amount - order.cost;
    const entries = plan([{ kind: "adjust", doc: step.actor, path: step.cost.path, by, cost: true }]);
    record.plan.push(...entries.map((entry) => ({ entry, step: order.step })));
    // An actor with less left than the new cost pays what they have.
    step.cost.amount -= entries[0]?.kind === "adjust" ? entries[0].by : 0;
    overruled.add("cost");
  }
  if (order.verdict !== undefined) {
    const allowed = verdicts === "number" ? isWhole(order.verdict) : verdicts.includes(order.verdict);
    if (!allowed) refuse("refusals.nothingToOverrule");
    step.verdict = order.verdict;
    overruled.add("verdict");
  }
  if (order.targets !== undefined) {
    if (!("targets" in choices)) refuse("refusals.nothingToOverrule");
    step.choices = { ...step.choices, targets: order.targets };
    overruled.add("targets");
  }
  step.overruled = [...overruled];
  if (order.verdict === undefined && order.targets === undefined) return;
  // If the step can't be resolved again, say so while its changes still stand.
  await prepareStep(step);
  if (!isHeld(record, step)) takeBack(record, order.step);
}

/** Reverses a step and its follow-ups, but not their costs, and leaves the step to be resolved again. */
function takeBack(record: CardRecord, id: number): void {
  const family = [id, ...descendants(record, id)];
  const done = family.map((member) => entriesOf(stepAt(record, member)).filter((entry) => !isCost(entry)));
  for (const [index, member] of family.entries()) {
    const { entries, missed } = planReversal(done[index] ?? []);
    record.plan.push(...entries.map((entry) => ({ entry, step: member })));
    record.missed.push(...missed);
    stepAt(record, member).state = member === id ? "thrown" : "void";
  }
}
