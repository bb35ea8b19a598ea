// Blindness and burial, neither of which outlasts a scene.
import { type Change, conditionsOn, endConditions, isGeneral, passTimeFor, type World } from "../../../engine";
import type { Character } from "../characters";
import { clearHandSetBlindness } from "../harm/blindness";
import { BURIAL, digOut } from "../harm/burial";
import { localizeShared } from "../strings";

/** What the end of a scene takes off someone. Blindness that was set by hand may be meant to last. */
export function endAfflictions(world: World, actor: Character): Change[] {
  const isHandSet = conditionsOn(actor, BURIAL).length === 0;
  return [
    ...endConditions(world, actor, (each) => each.until.rest === true && !isGeneral(each)),
    ...(isHandSet ? digOut(world, actor) : []),
  ];
}

/** The same, and that too. */
export function shakeOffAll(world: World, actor: Character): Change[] {
  return [...endAfflictions(world, actor), ...clearHandSetBlindness(actor)];
}

/** The conditions that these changes end, of those that the editor writes. */
export function conditionsEnded(changes: readonly Change[]): string[] {
  return changes.flatMap((change) =>
    change.kind === "condition" && isGeneral(change.condition)
      ? localizeShared("conditions.ends", { name: change.condition.name })
      : [],
  );
}

/** What sleeping ends, however little time it takes. */
export function sleepOff(world: World, actor: Character): Change[] {
  return passTimeFor(world, actor, 0, { newScene: true, rest: true });
}

/** The names of the statuses that these changes take off an actor. */
export function statusesLifted(world: World, actor: Character, changes: readonly Change[]): string[] {
  return changes.flatMap((change) =>
    change.kind === "status" && actor.statuses.has(change.id) ? world.statusName(change.id) : [],
  );
}
