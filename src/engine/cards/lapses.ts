// A request lapses once its reason has gone. Nothing is stored for that, so undoing the cause brings the request back.
import { type ActionCall, choiceFor } from "../actions/action";
import { readChoices } from "../choices/parse";
import { hasLostStakes } from "../conditions/stakes";
import { actionWithId } from "../games/registry";
import { localize } from "../text/localize";
import { Refusal, refuse } from "../text/refusal";
import { type Guarded, only, shownTo } from "../visibility/restricted";
import { ownersOf } from "../visibility/visibility";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import { isDead } from "../world/statuses";
import type { Viewer, World } from "../world/world";
import { mayAnswer } from "./audience";
import { type CardRecord, type Step, stepAt } from "./record";

/** Why an open request no longer applies, or `undefined` if it does. */
export function whyLapsed(world: World, step: Step): Guarded<string> | undefined {
  const action = actionWithId(step.action);
  const [actor, choices] = [findActor(world, step.actor), readChoices(action, step.choices)];
  if (!actor) return localize("refusals.actorGone");
  if (!action.passive && !action.gmOnly && isDead(actor)) return localize("lapses.dead");
  if (hasLostStakes(actor, step.choices)) return localize("conditions.gone");
  try {
    const subject = action.actor(actor);
    const reason = choices && action.lapses?.({ world, actor: subject, choices });
    if (!reason && lacksItem(world, actor, step)) refuse("refusals.itemGone", { name: actor.name });
    return reason;
  } catch (error) {
    // Its actor no longer fits, or something that it names has been deleted. The refusal may name that, so it is for those who could have answered.
    if (!(error instanceof Refusal)) throw error;
    return only(ownersOf(actor), error.message, "");
  }
}

/** Whether the item that a request or a move settles has been deleted. */
export function lacksItem(world: World, actor: ActorDoc, { action, choices }: ActionCall): boolean {
  const item = choices[choiceFor(actionWithId(action), "item") ?? ""];
  return typeof item === "string" && item !== "" && !actor.items.get(item) && !world.find(item);
}

/** What one user is told of that. */
export function lapseFor(viewer: Pick<Viewer, "world" | "user">, step: Step): string | undefined {
  const reason = whyLapsed(viewer.world, step);
  if (reason === undefined) return undefined;
  return localize("lapses.because", { reason: shownTo<string | undefined>(viewer, reason) ?? "" }).trim();
}

/** Whether a request is open, and still applies. */
export function isWaiting(world: World, step: Step): boolean {
  return step.state === "open" && whyLapsed(world, step) === undefined;
}

/** The ids of the requests that wait for a person. */
export function waitingSteps(world: World, record: CardRecord): number[] {
  if (record.undoneBy) return [];
  return record.steps.flatMap((step, id) => (!step.automatic && isWaiting(world, step) ? [id] : []));
}

/** The requests of characters that no player owns, apart from those that need a GM's own decision. */
export function npcRequests(world: World, record: CardRecord): number[] {
  return record.steps.flatMap((step, id) => {
    const isNpc = findActor(world, step.actor)?.hasPlayerOwner === false;
    return isNpc && !actionWithId(step.action).gmOnly && isWaiting(world, step) ? [id] : [];
  });
}

/** What one button answers: for a GM the NPCs' requests, and for a player all of their own of one kind. */
export function answeredTogether({ world, user }: Pick<Viewer, "world" | "user">, record: CardRecord): number[] {
  if (user.isGM) return npcRequests(world, record);
  const own = waitingSteps(world, record).filter((id) => mayAnswer(world, user, stepAt(record, id)));
  const [first] = own.map((id) => stepAt(record, id).action);
  // Consent is given one request at a time.
  return first && !actionWithId(first).asksConsent ? own.filter((id) => stepAt(record, id).action === first) : [];
}
