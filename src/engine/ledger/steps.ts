// Takes one step of a card from its dice to its planned writes.
import * as v from "valibot";
import { type Faces, fits } from "../../dice";
import { choiceFor } from "../actions/action";
import { audienceFor, mayAnswer } from "../cards/audience";
import { type CardRecord, isHeld, keepPhrases, type Planned, type Step, stepAt } from "../cards/record";
import { judgedStep } from "../cards/step-content";
import type { Change } from "../changes/change";
import { land, type Landed } from "../changes/outcome";
import { targetsIn } from "../choices/actors";
import { parseChoices } from "../choices/parse";
import { actionWithId } from "../games/registry";
import { endLapsedLooting } from "../mechanics/looting";
import { Refusal, refuse } from "../text/refusal";
import { storedText } from "../visibility/stored-text";
import { ownersOf } from "../visibility/visibility";
import { OWNERSHIP, type UserDoc } from "../world/documents";
import { splitUuid } from "../world/uuid";
import type { Throw, World } from "../world/world";
import { addRequests, offersTaken } from "./follow-ups";
import { nextLanding } from "./history";
import { leaveUsersWords } from "./own-words";
import { planChanges } from "./plan";
import { actorOfStep, checkTargets, situationOf, takeSnapshot } from "./snapshot";
import type { ApplierTab } from "./tab";
import { writeUpkeep } from "./write";

/** Resolves a step for the first time, on the sender's dice, or on the applier's own if the sender may not throw them. */
export async function throwStep(
  tab: ApplierTab,
  record: CardRecord,
  id: number,
  sent: Faces,
  sender: UserDoc,
): Promise<Throw | undefined> {
  const { world } = tab;
  const step = stepAt(record, id);
  const action = actionWithId(step.action);
  leaveUsersWords(world, step);
  // A request that needs no decision may be answered for a character whom the sender doesn't own.
  const user = id === 0 || mayAnswer(world, sender, step) ? sender : tab.user;
  const situation = situationOf({ world, user }, action, actorOfStep(world, step), step.choices);
  if (tab.user.isGM && action.prerequisites) {
    checkTargets(action, situation);
    await writeUpkeep(tab, await action.prerequisites(situation));
  }
  const {
    facts,
    roll,
    cost,
    spends = [],
    secret,
    concealed,
    unshared,
    uncertain,
    warnings = [],
    builtOn = [],
    counted,
  } = await takeSnapshot(action, situation);

  const mayThrow = sender.isGM || (user === sender && !roll?.hidden);
  const faces = roll && (roll.isShuffle || !mayThrow) ? await world.throwUnseen(roll) : sent;
  step.facts = facts;
  if (faces.length > 0 || uncertain) step.faces = faces.map((group) => [...group]);
  if (!judgeStep(step)) refuse("refusals.wrongDice");
  if (secret && id === 0) record.secret = true;
  if (unshared && id === 0 && record.mode === "public") record.mode = "gm";
  if ((secret || unshared) && id > 0 && !record.secret) step.secret = true;
  if (concealed && id === 0) step.concealed = true;
  if ((secret && !concealed) || unshared) delete step.concealed;
  if (cost) step.cost = cost;
  if (builtOn.length > 0) step.builtOn = [...builtOn];
  const warned = step.actor ? ownersOf({ uuid: step.actor }) : { users: [sender.id] };
  const stored = warnings.map((warning) => storedText(warning, warned)).filter(Boolean);
  if (stored.length > 0) step.warnings = stored;
  if (counted.length > 0) step.counted = counted.map((line) => storedText(line));

  const outcome = await outcomeOf(world, record, step);
  const paid: Change[] =
    cost && step.actor ? [{ kind: "adjust", doc: step.actor, path: cost.path, by: -cost.amount }] : [];
  const charges = [...paid, ...spends, ...outcome.spends].map(asCost);
  record.plan = planStep(world, record, id, outcome, charges);
  return roll;
}

/** Resolves a step that an overrule or a reveal has left waiting. What it cost stays paid. */
export async function resolveAgain(world: World, record: CardRecord, id: number): Promise<void> {
  const step = stepAt(record, id);
  try {
    if (step.verdict !== undefined || judgeStep(step)) {
      record.plan = planStep(world, record, id, await outcomeOf(world, record, step), []);
      return;
    }
    // An overrule has changed how many dice it takes.
    step.state = "open";
    delete step.faces;
    delete step.facts;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Its actor or item has been deleted since.
    step.state = "skipped";
  }
}

/** Gives a step its verdict, unless its faces aren't those of the dice that it calls for. */
function judgeStep(step: Step): boolean {
  const action = actionWithId(step.action);
  const facts = v.safeParse(v.object(action.facts ?? {}), step.facts);
  if (!facts.success) throw new Error(`${action.id} has facts that its schemas refuse: ${v.summarize(facts.issues)}`);
  const attempt = { choices: parseChoices(action, step.choices), facts: facts.output };
  const [faces, groups] = [step.faces ?? [], action.dice?.(attempt)?.dice.groups ?? []];
  if (!fits(faces, groups)) return false;
  if (groups.length > 0) step.sides = groups.map(({ sides }) => sides);
  step.verdict = action.judge({ ...attempt, faces });
  return true;
}

/** What a step's verdict comes to, on the world as it stands. */
export async function outcomeOf(world: World, record: CardRecord, step: Step): Promise<Landed> {
  const action = actionWithId(step.action);
  actorOfStep(world, step);
  const judged = judgedStep(withLivingTargets(world, step)) ?? refuse("refusals.nothingToOverrule");
  const audience = audienceFor(world, record.mode, record.user, record.secret || step.secret);
  const onlyConcealed = step.concealed && record.mode === "public";
  const context = { audience, onlyConcealed, userId: record.user, newId: () => world.newId(), paid: step.cost?.amount };
  return land(world, action.resolve?.({ ...judged, ...context }) ?? {}, () => (step.ownId ??= world.newId()));
}

/** What has happened stays happened when one of its targets is deleted. */
export function withLivingTargets(world: World, step: Step): Step {
  const action = actionWithId(step.action);
  const name = choiceFor(action, "targets");
  const left = targetsIn(action, step.choices)?.filter((uuid) => world.find(uuid));
  return name === undefined || !(name in step.choices) ? step : { ...step, choices: { ...step.choices, [name]: left } };
}

/** Adds a step's follow-ups to the record, unless it is held back, and gives the writes that it needs. */
function planStep(
  world: World,
  record: CardRecord,
  id: number,
  outcome: Landed,
  charges: readonly Change[],
): Planned[] {
  const step = stepAt(record, id);
  const held = isHeld(record, step);
  step.facts = { ...step.facts, ...outcome.facts };
  step.state = held ? "thrown" : "applied";
  step.landed = record.landed = nextLanding(world, record);
  delete step.automatic;
  if (!held) addRequests(world, record, id, [...outcome.requests, ...offersTaken(world, record, id)]);
  keepPhrases(step);
  const changes = held ? [] : outcome.changes.map((change) => ownedBy(record.user, change));
  return planChanges(world, [...endLapsedLooting(world, changes), ...charges, ...changes]).map((entry) => ({
    entry,
    step: id,
  }));
}

/** A status is left unmarked, so that an overrule takes it off and the card shows it to all. */
function asCost(change: Change): Change {
  return change.kind === "status" ? change : { ...change, cost: true };
}

/** Unless it says otherwise, a new actor belongs to the user who acted, though the GM's client creates it. */
function ownedBy(userId: string, change: Change): Change {
  if (change.kind !== "create" || splitUuid(change.doc).documentName !== "Actor") return change;
  return { ...change, data: { ownership: { [userId]: OWNERSHIP.OWNER }, ...change.data } };
}
