import { fits } from "../../dice/formula";
import type { AnyAttempt, Request } from "../actions/action";
import { prepareAttempt } from "../actions/attempt";
import { parseChoices } from "../actions/choices";
import type { CardRecord, Planned, Step } from "../chat/record";
import { actionNamed } from "../game";
import { findActor, publicName } from "../lookup";
import { refuse } from "../refusal";
import { adjust, type Change, splitUuid } from "./change";
import { plan } from "./plan";

export function stepAt(record: CardRecord, id: number): Step {
  return record.steps[id] ?? refuse("refusals.notACard");
}

export function prepareStep(step: Step): Promise<AnyAttempt> {
  const action = actionNamed(step.action);
  const actor = step.actor === undefined ? null : (findActor(step.actor) ?? refuse("refusals.actorGone"));
  return prepareAttempt(action, actor, parseChoices(action, step.choices), step.facts);
}

export function facesFit(step: Step, attempt: AnyAttempt): boolean {
  return fits(step.faces ?? [], attempt.roll?.dice.groups ?? []);
}

/** Whether a step's dice are hidden, so that its changes must wait for the GM to reveal them. */
export function isHeld(record: CardRecord, step: Step): boolean {
  return record.mode === "blind" && step.faces !== undefined;
}

/** Judges and resolves a step, adding its follow-ups to the record. Returns the writes that it needs. */
export function resolveStep(record: CardRecord, id: number, attempt: AnyAttempt): Planned[] {
  const step = stepAt(record, id);
  const faces = step.faces ?? [];
  const changes = step.facts ? [] : charge(step, attempt);
  step.verdict ??= attempt.judge(faces);
  const outcome = attempt.resolve(step.verdict, faces);
  step.facts = { ...attempt.facts, ...outcome.facts };
  if (attempt.roll && facesFit(step, attempt)) step.sides = attempt.roll.dice.groups.map(({ sides }) => sides);
  if (attempt.secret && id === 0 && record.revision === 0) record.secret = true;
  delete step.automatic;
  if (isHeld(record, step)) {
    step.state = "thrown";
  } else {
    delete step.state;
    changes.push(...(outcome.changes ?? []).map((change) => ownedBy(record.user, change)));
    for (const request of outcome.requests ?? []) addRequest(record, id, request);
  }
  return plan(changes).map((entry) => ({ entry, step: id }));
}

function charge(step: Step, { cost, spends = [] }: AnyAttempt): Change[] {
  const paid = cost && step.actor ? [adjust({ uuid: step.actor }, cost.path, -cost.amount)] : [];
  if (cost) step.cost = cost;
  return [...paid, ...spends].map((change) => (change.kind === "status" ? change : { ...change, cost: true }));
}

/** Unless it says otherwise, a new actor belongs to the user who acted, though the GM's client creates it. */
function ownedBy(userId: string, change: Change): Change {
  if (change.kind !== "create" || splitUuid(change.doc).documentName !== "Actor") return change;
  return { ...change, data: { ownership: { [userId]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }, ...change.data } };
}

function addRequest(record: CardRecord, parent: number, request: Request): void {
  const { action, actor, choices, automatic } = request;
  const earlier = record.steps.find(
    (step) =>
      step.state === "void" && (step.parent ?? 0) === parent && step.action === action && step.actor === actor.uuid,
  );
  if (earlier) {
    // An overrule has led to the same request again, and an answer that it had still stands.
    earlier.choices = { ...earlier.choices, ...choices };
    earlier.state = earlier.facts ? "thrown" : "open";
    if (!earlier.overruled?.includes("verdict")) delete earlier.verdict;
    return;
  }
  record.steps.push({
    ...(parent > 0 && { parent }),
    action,
    actor: actor.uuid,
    name: publicName(actor),
    state: "open",
    ...(automatic && { automatic }),
    ...((request.secret || stepAt(record, parent).secret) && { secret: true }),
    choices,
  });
}
