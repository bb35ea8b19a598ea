// The one rule of who can act.
import type { AnyAction } from "../actions/action";
import type { Change } from "../changes/change";
import type { Condition } from "../changes/condition";
import { wornBy } from "../conditions/carried";
import { conditionsOn, endConditionsEverywhere } from "../conditions/conditions";
import { GENERAL } from "../conditions/general";
import { stakesIn } from "../conditions/stakes";
import { type Moment, roundsLeft } from "../conditions/time";
import { Data } from "../data/json";
import { rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import { DEAD, isDead } from "../world/statuses";
import { originalUuid } from "../world/uuid";
import type { World } from "../world/world";

/**
 * Why someone can't act, as a word or two that anyone who sees them would know, or `undefined` if they can.
 * `at` looks ahead to a place in their fight.
 */
export function whyCannotAct(world: World, actor: ActorDoc, at?: Moment): string | undefined {
  if (isDead(actor)) return world.statusName(DEAD);
  return rulesOfType(actor.type)?.whyCannotAct?.(world, actor) ?? whyHeld(world, actor, at);
}

function whyHeld(world: World, actor: ActorDoc, at?: Moment): string | undefined {
  const holds = conditionsOn(actor, GENERAL).filter(
    (condition) => condition.terms.cannotAct && !(at && roundsLeft(world, actor, condition, at) === 0),
  );
  const known = holds.find(({ secret }) => !secret) ?? wornBy(actor).find(({ cannotAct }) => cannotAct);
  return known?.name ?? (holds.length > 0 ? localize("conditions.presets.held") : undefined);
}

/** Whether a step needs nobody who can act. A save to end a condition doesn't, since that may be what holds them. */
export function isPassive({ passive, gmOnly }: AnyAction, choices: Data): boolean {
  return passive === true || gmOnly === true || stakesIn(choices).ends !== undefined;
}

export function canAct(world: World, actor: ActorDoc): boolean {
  return whyCannotAct(world, actor) === undefined;
}

/** Whether a condition needs its source to keep it up, and they can't act or have been deleted. */
export function hasLostSource(world: World, { source, until }: Pick<Condition, "source" | "until">): boolean {
  if (!until.sourceFalls || !source) return false;
  const actor = findActor(world, source);
  return !actor || !canAct(world, actor);
}

/** Ends the conditions that these actors kept up, if they no longer can. Their unlinked tokens may have fallen with them. */
export function endConditionsOfFallen(world: World, uuids: readonly string[]): Change[] {
  const fallen = uuids.filter((uuid) => {
    const actor = findActor(world, uuid);
    return actor !== null && !canAct(world, actor);
  });
  if (fallen.length === 0) return [];
  return endConditionsEverywhere(
    world,
    (condition) =>
      [condition.source, originalUuid(condition.source)].some((uuid) => fallen.includes(uuid)) &&
      hasLostSource(world, condition),
  );
}
