// Keeps a step's follow-ups in line with what it asks for, through overrules too.
import { type ActionCall, choiceFor } from "../actions/action";
import { asksPlayer } from "../cards/audience";
import { type CardRecord, childrenOf, keepPhrases, type Step, stepAt } from "../cards/record";
import { stepContent } from "../cards/step-content";
import { type ActionRequest, automaticRequest } from "../changes/outcome";
import { readChoices } from "../choices/parse";
import type { CardContent, Offer } from "../content/card-content";
import { type Data, isSame } from "../data/json";
import { actionWithId } from "../games/registry";
import { shownToGm } from "../visibility/restricted";
import type { ActorDoc, Ref } from "../world/documents";
import { findActor } from "../world/lookup";
import { isConcealed, publicName } from "../world/tokens";
import type { World } from "../world/world";

/** The row that someone gets by taking up an offer. */
export function offeredTo(actor: ActorDoc, { action, choices, route }: Offer): ActionRequest {
  return route?.(actor) ?? automaticRequest(action, actor, choices);
}

function followUpsOf(record: CardRecord, id: number): Step[] {
  return childrenOf(record, id).map((child) => stepAt(record, child));
}

/** The offers of a step that people have taken up, as it would make them now. */
export function offersTaken(world: World, record: CardRecord, id: number): ActionRequest[] {
  const taken = followUpsOf(record, id).filter(({ offered }) => offered);
  if (taken.length === 0) return [];
  // Harm that has crossed games stays so, though that fight is over.
  const { offers = [] } = shownToGm<CardContent>(stepContent(world, stepAt(record, id), () => true));
  return taken.flatMap((step) => {
    const [actor, offer] = [findActor(world, step.actor), offers.find(({ action }) => action === step.offered)];
    return actor && offer ? [offeredTo(actor, offer)] : [];
  });
}

export function hasTakenUp(record: CardRecord, id: number, actor: Ref, offer: Offer): boolean {
  if (offer.repeats) return false;
  return followUpsOf(record, id).some(
    (step) => step.state !== "void" && step.actor === actor.uuid && (step.offered ?? step.action) === offer.action,
  );
}

function isFor(step: Step, request: ActionRequest): boolean {
  return step.action === request.action && step.actor === request.actor && isSame(rowKeyOf(step), rowKeyOf(request));
}

function rowKeyOf(call: ActionCall): unknown {
  const action = actionWithId(call.action);
  const choices = action.rowKey && readChoices(action, call.choices);
  return choices && action.rowKey?.(choices);
}

/** What a request settles for a step that it has made before. Targets that a GM has overruled stay as they are. */
function termsFor(step: Step, { choices }: ActionRequest): Data {
  const kept = step.overruled?.includes("targets") ? choiceFor(actionWithId(step.action), "targets") : undefined;
  return Object.fromEntries(Object.entries(choices).filter(([name]) => name !== kept));
}

/** Whether an overrule that leads to these requests leaves this follow-up as it is. */
export function stillStands(step: Step, requests: readonly ActionRequest[]): boolean {
  const hasSameTerms = (request: ActionRequest): boolean =>
    Object.entries(termsFor(step, request)).every(([name, value]) => isSame(value, step.choices[name]));
  return requests.some((request) => isFor(step, request) && (step.state === "skipped" || hasSameTerms(request)));
}

export function addRequests(
  world: World,
  record: CardRecord,
  parent: number,
  requests: readonly ActionRequest[],
): void {
  const unmatched = new Set(followUpsOf(record, parent));
  for (const request of requests) {
    const matches = [...unmatched].filter((step) => isFor(step, request));
    const existing = matches.find(({ state }) => state !== "void") ?? matches[0];
    if (!existing) addStep(world, record, parent, request);
    else if (unmatched.delete(existing) && existing.state === "void") revive(existing, request);
  }
}

/** `offered` is the action of the offer that it takes up, if any. */
export function addStep(
  world: World,
  record: CardRecord,
  parent: number,
  request: ActionRequest,
  offered?: string,
): void {
  const { action } = request;
  const choices = { ...actionWithId(action).askedAt?.(world), ...request.choices };
  const actor = findActor(world, request.actor);
  if (!actor) return;
  const step: Step = { parent, action, actor: actor.uuid, name: publicName(world, actor), state: "open", choices };
  if (request.automatic) step.automatic = true;
  // A blind card reaches them without being made secret, which would take a second Reveal.
  if (asksPlayer(world, step) && record.mode !== "public" && record.mode !== "blind") record.secret = true;
  const cause = stepAt(record, request.pastSecret ? (stepAt(record, parent).parent ?? 0) : parent);
  const { secretRequests } = actionWithId(action);
  const asksInSecret = typeof secretRequests === "function" ? secretRequests(actor, choices) : secretRequests;
  // A secret card is shown to its own actor's owners, so it doesn't hide anyone else.
  const isHidden = isConcealed(world, actor) && !(record.secret && actor.uuid === record.steps[0].actor);
  if (cause.secret || request.secret || isHidden || (asksInSecret && !record.secret)) step.secret = true;
  const followsSecret = (cause.secret && !cause.concealed) || (record.secret && !record.steps[0].concealed);
  if (isConcealed(world, actor) && !followsSecret && !request.secret && !asksInSecret) step.concealed = true;
  if (offered) step.offered = offered;
  keepPhrases(step);
  record.steps.push(step);
}

/** An overrule has led to the same request again, and an answer that it had still stands. */
function revive(step: Step, request: ActionRequest): void {
  step.choices = { ...step.choices, ...termsFor(step, request) };
  keepPhrases(step);
  step.state = step.facts ? "thrown" : "open";
  if (!step.overruled?.includes("verdict")) delete step.verdict;
}
