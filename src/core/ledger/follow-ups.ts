// Keeps a step's follow-ups in line with what it asks for, through overrules too.
import type { Request } from "../actions/action";
import { type CardRecord, type Step, stepAt } from "../chat/record";
import { type Offer, tellStep } from "../chat/story";
import { isSame } from "../json";
import { findActor } from "../lookup";
import { isConcealed, publicName } from "../public-face";

export function childrenOf(record: CardRecord, parent: number): Step[] {
  return record.steps.filter((step, id) => id > parent && (step.parent ?? 0) === parent);
}

export function offeredTo(actor: Actor.Implementation, { action, choices, route }: Offer): Request {
  return route?.(actor) ?? { action, actor, choices, automatic: true };
}

export function offeredAction({ action, standsFor }: Step): string {
  return standsFor ?? action;
}

/** The offers of a step that people have taken up, as it would make them now. */
export function offersTaken(record: CardRecord, id: number): Request[] {
  const taken = childrenOf(record, id).filter(({ offered }) => offered);
  const { offers = [] } = taken.length > 0 ? tellStep(stepAt(record, id), true) : {};
  return taken.flatMap((step) => {
    const [actor, offer] = [findActor(step.actor), offers.find(({ action }) => action === offeredAction(step))];
    return actor && offer ? [offeredTo(actor, offer)] : [];
  });
}

function isFor(step: Step, { action, actor }: Request): boolean {
  return step.action === action && step.actor === actor.uuid;
}

/** Whether an overrule that leads to these requests leaves this follow-up as it is. */
export function stillStands(step: Step, requests: readonly Request[]): boolean {
  const hasSameTerms = ({ choices }: Request): boolean =>
    Object.entries(choices).every(([name, value]) => isSame(value, step.choices[name]));
  return requests.some((request) => isFor(step, request) && (step.state === "skipped" || hasSameTerms(request)));
}

export function addRequests(record: CardRecord, parent: number, requests: readonly Request[]): void {
  const unmatched = new Set(childrenOf(record, parent));
  for (const request of requests) {
    const matches = [...unmatched].filter((step) => isFor(step, request));
    const earlier = matches.find(({ state }) => state !== "void") ?? matches[0];
    if (!earlier) record.steps.push(newStep(record, parent, request));
    else if (unmatched.delete(earlier) && earlier.state === "void") revive(earlier, request);
  }
}

export function newStep(record: CardRecord, parent: number, { action, actor, choices, ...request }: Request): Step {
  const isSecret = request.secret || stepAt(record, parent).secret || (isConcealed(actor) && !record.secret);
  return {
    ...(parent > 0 && { parent }),
    action,
    actor: actor.uuid,
    name: publicName(actor),
    state: "open",
    ...(request.automatic && { automatic: true }),
    ...(isSecret && { secret: true }),
    choices,
  };
}

/** An overrule has led to the same request again, and an answer that it had still stands. */
function revive(step: Step, { choices }: Request): void {
  step.choices = { ...step.choices, ...choices };
  step.state = step.facts ? "thrown" : "open";
  if (!step.overruled?.includes("verdict")) delete step.verdict;
}
