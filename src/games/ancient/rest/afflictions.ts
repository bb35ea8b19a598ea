// Blindness and burial, neither of which outlasts a scene.
import { type Change, conditionsOn, endConditionsAtRest, type World } from "../../../engine";
import type { Character } from "../characters";
import { clearHandSetBlindness } from "../harm/blindness";
import { BURIAL, digOut } from "../harm/burial";

/** What the end of a scene takes off someone. Blindness that was set by hand may be meant to last. */
export function endAfflictions(world: World, actor: Character): Change[] {
  const isHandSet = conditionsOn(actor, BURIAL).length === 0;
  return [...endConditionsAtRest(world, actor), ...(isHandSet ? digOut(world, actor) : [])];
}

/** The same, and that too. */
export function shakeOffAll(world: World, actor: Character): Change[] {
  return [...endAfflictions(world, actor), ...clearHandSetBlindness(actor)];
}

/** The names of the statuses that these changes take off an actor. */
export function statusesLifted(world: World, actor: Character, changes: readonly Change[]): string[] {
  return changes.flatMap((change) =>
    change.kind === "status" && actor.statuses.has(change.id) ? world.statusName(change.id) : [],
  );
}
