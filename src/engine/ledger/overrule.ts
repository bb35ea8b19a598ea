// What an overrule does to a card's record: it plans an undo of the step, which is then resolved again.
import * as v from "valibot";
import { choiceFor, type Verdict } from "../actions/action";
import { type CardRecord, childrenOf, descendantsOf, entriesOf, isHeld, type Step, stepAt } from "../cards/record";
import { type Entry, withoutCosts } from "../changes/entry";
import { net } from "../changes/net";
import { parseChoices } from "../choices/parse";
import { wholeSchema } from "../choices/values";
import { MAX_WHOLE } from "../data/limits";
import { actionWithId } from "../games/registry";
import { formatList } from "../text/format";
import { refuse } from "../text/refusal";
import type { UserDoc } from "../world/documents";
import type { World } from "../world/world";
import { cardsBuiltOn } from "./built-on";
import type { OrderOf } from "./command";
import { offersTaken, stillStands } from "./follow-ups";
import { nextLanding } from "./history";
import { changesThatStand } from "./offsets";
import { movement, planChanges } from "./plan";
import { planReversal } from "./reversal";
import { planRuns } from "./runs";
import { actorOfStep, checkTargets, situationOf } from "./snapshot";
import { outcomeOf, withLivingTargets } from "./steps";
import { cardNames } from "./undo";

export async function overruleStep(
  world: World,
  record: CardRecord,
  { card, step: id, cost, verdict, targets }: OrderOf<"overrule">,
  sender: UserDoc,
): Promise<void> {
  if (!sender.isGM) refuse("refusals.gmOnly");
  const step = stepAt(record, id);
  if (step.verdict === undefined || step.state === "void") refuse("refusals.nothingToOverrule");

  record.landed = nextLanding(world, record);
  const overruled = new Set(step.overruled);
  if (cost !== undefined) {
    record.plan.push(...changeCost(world, step, cost).map((entry) => ({ entry, step: id })));
    overruled.add("cost");
  }
  if (verdict !== undefined) {
    step.verdict = isAllowed(step, verdict) ? verdict : refuse("refusals.nothingToOverrule");
    overruled.add("verdict");
  }
  if (targets !== undefined) {
    changeTargets(world, step, targets, sender);
    overruled.add("targets");
  }
  step.overruled = [...overruled];
  if (verdict === undefined && targets === undefined && !actionWithId(step.action).refunds) return;

  // If the step can't be resolved again, this says so while its changes still stand.
  const { requests } = await outcomeOf(world, record, step);
  if (isHeld(record, step)) return;
  const asked = [...requests, ...offersTaken(world, record, id)];
  const fallen = childrenOf(record, id)
    .filter((child) => !stillStands(stepAt(record, child), asked))
    .flatMap((child) => [child, ...descendantsOf(record, child)]);
  const changesOf = (each: Step, place: number): Entry[] =>
    place === id || fallen.includes(place) ? net(withoutCosts(entriesOf(each))) : [];
  const later = cardsBuiltOn(world, card, changesOf);
  if (later.length > 0)
    refuse("refusals.overruleBuiltOn", { names: formatList(cardNames({ world, user: sender }, later)) });

  takeBack(world, card, record, [id, ...fallen]);
  for (const member of fallen) stepAt(record, member).state = "void";
  step.state = "thrown";
}

function isAllowed({ action }: Step, verdict: Verdict): boolean {
  const { verdicts = [] } = actionWithId(action);
  if (typeof verdicts !== "string") return verdicts.includes(verdict);
  return v.is(wholeSchema(verdicts === "signed" ? -MAX_WHOLE : 0), verdict);
}

function changeTargets(world: World, step: Step, targets: string[], user: UserDoc): void {
  const action = actionWithId(step.action);
  const name = choiceFor(action, "targets") ?? refuse("refusals.nothingToOverrule");
  step.choices = parseChoices(action, { ...step.choices, [name]: targets });
  const { choices } = withLivingTargets(world, step);
  checkTargets(action, situationOf({ world, user }, action, actorOfStep(world, step), choices));
}

/** Refunds no more than there is room for, and charges no more than is left. */
function changeCost(world: World, step: Step, amount: number): Entry[] {
  const { cost, actor } = step;
  if (!cost || !actor || !v.is(wholeSchema(0), amount)) refuse("refusals.nothingToOverrule");
  const difference: Entry = { kind: "adjust", doc: actor, path: cost.path, from: 0, by: amount - cost.amount };
  // The step's own refund is about to be taken back, which makes room.
  const gives = actionWithId(step.action).refunds && amount < cost.amount;
  const refund = gives ? movement(withoutCosts(entriesOf(step)), actor, cost.path) : 0;
  const { entries } = planReversal(world, [{ ...difference, by: difference.by + refund }]);
  const by = movement(entries, actor, cost.path) + refund;
  cost.amount = amount < cost.amount ? amount : cost.amount - by;
  return planChanges(world, [{ kind: "adjust", doc: actor, path: cost.path, by, cost: true }]);
}

/** Reverses these steps' changes, newest first, but not their costs. */
function takeBack(world: World, cardId: string, record: CardRecord, steps: readonly number[]): void {
  const changes = changesThatStand(world, cardId, record);
  const landingOf = (id: number): number => stepAt(record, id).landed ?? 0;
  record.toReverse = steps
    .toSorted((a, b) => landingOf(b) - landingOf(a) || b - a)
    .map((step) => ({ step, entries: withoutCosts(changes[step] ?? []) }));
  planRuns(world, cardId, record);
}
