// The one rule of who can act.
import type { Change } from "../changes/change";
import { endConditionsEverywhere } from "../conditions/conditions";
import { rulesOfType } from "../games/registry";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import { DEAD, isDead } from "../world/statuses";
import type { World } from "../world/world";

/** Why someone can't act, as a word or two that anyone who sees them would know, or `undefined` if they can. */
export function whyCannotAct(world: World, actor: ActorDoc): string | undefined {
  if (isDead(actor)) return world.statusName(DEAD);
  return rulesOfType(actor.type)?.whyCannotAct?.(world, actor);
}

export function canAct(world: World, actor: ActorDoc): boolean {
  return whyCannotAct(world, actor) === undefined;
}

/** Ends the conditions that these actors kept up, if they no longer can. */
export function endConditionsOfFallen(world: World, uuids: readonly string[]): Change[] {
  const fallen = uuids.filter((uuid) => {
    const actor = findActor(world, uuid);
    return actor !== null && !canAct(world, actor);
  });
  if (fallen.length === 0) return [];
  return endConditionsEverywhere(world, ({ source, until }) => until.sourceFalls === true && fallen.includes(source));
}
