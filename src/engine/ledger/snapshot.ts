import { MAX_DICE } from "../../dice";
import type { AnyAction, Situation, Snapshot } from "../actions/action";
import type { Step } from "../cards/record";
import { targetsIn } from "../choices/actors";
import { rosterOf } from "../choices/roster";
import { conditionsCounted } from "../conditions/scores";
import { endsSecret, hasLostStakes } from "../conditions/stakes";
import type { Data } from "../data/json";
import { rulesOfAction, valueLabel } from "../games/registry";
import { isPassive, whyCannotAct } from "../mechanics/acting";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";
import { type Guarded, only } from "../visibility/restricted";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import { isConcealed } from "../world/tokens";
import { numberAt } from "../world/values";
import type { Throw, Viewer, World } from "../world/world";

/** An action's snapshot, with the dice that it calls for. */
export interface ReadyAttempt extends Snapshot<Data, unknown> {
  roll: Throw | undefined;
  /** A line for each condition that changes one of its `scores`. */
  counted: Guarded<string>[];
}

export function situationOf(
  { world, user }: Pick<Viewer, "world" | "user">,
  action: AnyAction,
  actor: ActorDoc | null,
  choices: Data,
): Situation<ActorDoc | null> {
  return { world, user, actor: action.actor(actor), choices };
}

/** A step's actor, or a refusal if they have been deleted. */
export function actorOfStep(world: World, { actor }: Pick<Step, "actor">): ActorDoc | null {
  return actor === undefined ? null : (findActor(world, actor) ?? refuse("refusals.actorGone"));
}

/** Refuses targets that are gone, that are of another game, or that the action won't have. */
export function checkTargets(action: AnyAction, situation: Situation<ActorDoc | null>): void {
  const gameId = rulesOfAction(action.id)?.id;
  if (gameId) rosterOf(gameId).pickedCharacters(situation.world, targetsIn(action, situation.choices) ?? []);
  action.check?.(situation);
}

/** Has an action read the world, and refuses what the actor can't pay for or roll. */
export async function takeSnapshot(action: AnyAction, situation: Situation<ActorDoc | null>): Promise<ReadyAttempt> {
  const { world, actor, choices } = situation;
  checkTargets(action, situation);
  if (actor && hasLostStakes(actor, choices)) refuse("conditions.gone");
  const snapshot = (await action.snapshot?.(situation)) ?? { facts: {} };
  const { cost, facts } = snapshot;
  const roll = action.dice?.({ choices, facts });

  if (roll?.hidden && !world.hasActiveGm) refuse("refusals.noGm");
  if (actor && cost && numberAt(actor, cost.path) < cost.amount) {
    const label = costLabel(action, choices, cost.path);
    refuse("refusals.cannotPay", { label, amount: cost.amount, has: numberAt(actor, cost.path) });
  }
  if (roll?.dice.groups.some(({ count }) => count > MAX_DICE)) refuse("refusals.tooManyDice", { max: MAX_DICE });
  const warnings = [...actingWarnings(action, situation), ...(snapshot.warnings ?? [])];
  const counted = conditionsCounted(world, actor, snapshot.scores ?? []);
  const isSecret = snapshot.secret || (actor !== null && endsSecret(actor, choices));
  const concealed = !isSecret && (snapshot.concealed || (actor !== null && isConcealed(world, actor)));
  return { ...snapshot, roll, warnings, counted, secret: isSecret || concealed, concealed };
}

function actingWarnings(action: AnyAction, { world, actor, choices }: Situation<ActorDoc | null>): Guarded<string>[] {
  const why = actor && !isPassive(action, choices) && whyCannotAct(world, actor);
  return why ? [only("everyone", localize("card.cannotAct", { why }), "")] : [];
}

export function costLabel(action: AnyAction, choices: Data, path: string): string {
  return valueLabel(rulesOfAction(action.id)?.id ?? action.gameFor?.(choices) ?? "", path) ?? path;
}
