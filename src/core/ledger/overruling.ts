// What an overrule does to a card's record. Nothing is written here, so a refusal costs nothing.
import * as v from "valibot";
import { wholeChoice } from "../actions/choices";
import { type CardRecord, descendants, entriesOf, isCost, type Step, stepAt, type Verdict } from "../chat/record";
import { MAX_WHOLE } from "../data/fields";
import { actionNamed } from "../game";
import { refuse } from "../refusal";
import type { Entry } from "./change";
import type { OrderOf } from "./command";
import { offersTaken, stillStands } from "./follow-ups";
import { planReversal } from "./plan";
import { isHeld, outcomeOf, prepareStep } from "./steps";

export async function overrule(
  record: CardRecord,
  order: OrderOf<"overrule">,
  sender: User.Implementation,
): Promise<void> {
  if (!sender.isGM) refuse("refusals.gmOnly");
  const { step: id, cost, verdict, targets } = order;
  const step = stepAt(record, id);
  if (step.verdict === undefined || step.state === "void") refuse("refusals.nothingToOverrule");
  const overruled = new Set(step.overruled);

  if (cost !== undefined) {
    record.plan.push(...changeCost(step, cost).map((entry) => ({ entry, step: id })));
    overruled.add("cost");
  }
  if (verdict !== undefined) {
    step.verdict = isAllowed(step, verdict) ? verdict : refuse("refusals.nothingToOverrule");
    overruled.add("verdict");
  }
  if (targets !== undefined) {
    if (!Array.isArray(step.choices.targets)) refuse("refusals.nothingToOverrule");
    step.choices = { ...step.choices, targets };
    overruled.add("targets");
  }
  step.overruled = [...overruled];
  if (verdict === undefined && targets === undefined) return;
  // If the step can't be resolved again, this says so while its changes still stand.
  const { requests = [] } = outcomeOf(record, step, await prepareStep(step));
  if (isHeld(record, step)) return;

  const asked = [...requests, ...offersTaken(record, id)];
  const falls = (child: Step, index: number): boolean =>
    index > id && (child.parent ?? 0) === id && !stillStands(child, asked);
  const fallen = record.steps.flatMap((child, index) =>
    falls(child, index) ? [index, ...descendants(record, index)] : [],
  );
  for (const member of [...fallen.toReversed(), id]) takeBack(record, member, member === id ? "thrown" : "void");
}

function isAllowed({ action }: Step, verdict: Verdict): boolean {
  const { verdicts = [] } = actionNamed(action);
  if (typeof verdicts !== "string") return verdicts.includes(verdict);
  return v.is(wholeChoice(verdicts === "signed" ? -MAX_WHOLE : 0), verdict);
}

/** Refunds no more than there is room for, and charges no more than is left. */
function changeCost({ cost, actor }: Step, amount: number): Entry[] {
  if (!cost || !actor || !v.is(wholeChoice(0), amount)) refuse("refusals.nothingToOverrule");
  const { entries } = planReversal([
    { kind: "adjust", doc: actor, path: cost.path, from: 0, by: amount - cost.amount },
  ]);
  const [moved] = entries;
  cost.amount = amount < cost.amount ? amount : cost.amount - (moved?.kind === "adjust" ? moved.by : 0);
  return entries.map((entry) => ({ ...entry, cost: true }));
}

/** Reverses a step's changes, but not its cost. */
function takeBack(record: CardRecord, id: number, state: Step["state"]): void {
  const step = stepAt(record, id);
  const { entries, missed } = planReversal(entriesOf(step).filter((entry) => !isCost(entry)));
  record.plan.push(...entries.map((entry) => ({ entry, step: id })));
  record.missed.push(...missed);
  step.state = state;
}
