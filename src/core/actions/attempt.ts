import * as v from "valibot";
import { MAX_DICE } from "../../dice/formula";
import { valueLabel } from "../chat/labels";
import { isWorldNewer } from "../data/version";
import type { Data } from "../ledger/change";
import { storedNumber } from "../ledger/values";
import { owns } from "../lookup";
import { isConcealed } from "../public-face";
import { refuse } from "../refusal";
import type { AnyAction, AnyAttempt } from "./action";

/** Refuses unless this user may start this action on this actor. Clients check first; the applier decides. */
export function checkMayAct(user: User.Implementation, action: AnyAction, actor: Actor.Implementation | null): void {
  if (isWorldNewer()) refuse("upkeep.newerWorld");
  if (action.gmOnly && !user.isGM) refuse("refusals.gmOnly");
  if (action.followUp) refuse("refusals.followUp", { id: action.id });
  if (action.needsGm && !game.users.activeGM) refuse("refusals.noGm");
  if (actor?.pack) refuse("refusals.inCompendium");
  if (actor && !owns(user, actor)) refuse("refusals.notOwner");
}

/** Prepares an action, and refuses what the actor can't pay for or roll. */
export async function prepareAttempt(
  action: AnyAction,
  actor: Actor.Implementation | null,
  choices: Data,
  earlier?: Data,
): Promise<AnyAttempt> {
  const facts = earlier && v.parse(v.object(action.facts), earlier);
  const attempt = await action.prepare(action.subject(actor), choices, facts);
  const { cost, roll } = attempt;
  if (roll?.hidden && !game.users.activeGM) refuse("refusals.noGm");
  if (actor && cost && !earlier) {
    const has = storedNumber(actor, cost.path);
    const label = valueLabel(action.id, cost.path) ?? cost.path;
    if (has < cost.amount) refuse("refusals.cannotPay", { label, amount: cost.amount, has });
  }
  if (roll && roll.dice.groups.some(({ count }) => count > MAX_DICE)) refuse("refusals.tooManyDice", { max: MAX_DICE });
  return actor && isConcealed(actor) ? { ...attempt, secret: true } : attempt;
}
