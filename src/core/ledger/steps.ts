import * as v from "valibot";
import { fits } from "../../dice/formula";
import type { AnyAttempt, Outcome } from "../actions/action";
import { prepareAttempt } from "../actions/attempt";
import { parseChoices } from "../actions/choices";
import { audienceFor } from "../chat/audience";
import { type CardRecord, type Planned, type Step, stepAt } from "../chat/record";
import { actionNamed } from "../game";
import { findActor, findDocument } from "../lookup";
import { refuse } from "../refusal";
import { adjust, type Change, type Data, splitUuid } from "./change";
import { addRequests, offersTaken } from "./follow-ups";
import { plan } from "./plan";

export function prepareStep(step: Step): Promise<AnyAttempt> {
  const action = actionNamed(step.action);
  const actor = step.actor === undefined ? null : (findActor(step.actor) ?? refuse("refusals.actorGone"));
  const { targets } = step.choices;
  // What has happened stays happened when one of its targets is deleted.
  const left = step.facts && v.is(v.array(v.string()), targets) && { targets: targets.filter(findDocument) };
  return prepareAttempt(action, actor, parseChoices(action, { ...step.choices, ...left }), step.facts);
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
  if (attempt.secret && id === 0 && record.revision === 0) record.secret = true;
  const outcome = outcomeOf(record, step, attempt);
  const changes = step.facts ? [] : charge(step, attempt, outcome);
  step.facts = { ...attempt.facts, ...outcome.facts };
  if (attempt.roll && facesFit(step, attempt)) step.sides = attempt.roll.dice.groups.map(({ sides }) => sides);
  delete step.automatic;
  if (isHeld(record, step)) {
    step.state = "thrown";
  } else {
    delete step.state;
    for (const name of actionNamed(step.action).forgets ?? []) delete step.choices[name];
    changes.push(...(outcome.changes ?? []).map((change) => ownedBy(record.user, change)));
    addRequests(record, id, [...(outcome.requests ?? []), ...offersTaken(record, id)]);
  }
  return plan(changes).map((entry) => ({ entry, step: id }));
}

export function outcomeOf(record: CardRecord, step: Step, attempt: AnyAttempt): Outcome<Data> {
  const faces = step.faces ?? [];
  step.verdict ??= attempt.judge(faces);
  const audience = audienceFor(record.mode, record.user, record.secret || step.secret);
  return attempt.resolve(step.verdict, faces, audience, record.user);
}

function charge(step: Step, { cost, spends = [] }: AnyAttempt, outcome: Outcome): Change[] {
  const paid = cost && step.actor ? [adjust({ uuid: step.actor }, cost.path, -cost.amount)] : [];
  if (cost) step.cost = cost;
  return [...paid, ...spends, ...(outcome.spends ?? [])].map((change) =>
    change.kind === "status" ? change : { ...change, cost: true },
  );
}

/** Unless it says otherwise, a new actor belongs to the user who acted, though the GM's client creates it. */
function ownedBy(userId: string, change: Change): Change {
  if (change.kind !== "create" || splitUuid(change.doc).documentName !== "Actor") return change;
  return { ...change, data: { ownership: { [userId]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }, ...change.data } };
}
