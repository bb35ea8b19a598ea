import { findActor, type World } from "../../../engine";
import { CONTAINED, isDemon, isPresent } from "../characters";

/** Our ruling: a Passing demon is taken for human until a player has rights to it, or has dealt with it as a demon. */
export function passesForHuman(world: World, actor: unknown): boolean {
  if (!isDemon(actor) || actor.system.type !== "passing" || !isPresent(actor)) return false;
  const { master, contacts } = actor.system;
  return !(
    actor.statuses.has(CONTAINED) ||
    [master, ...contacts].some((uuid) => findActor(world, uuid)?.hasPlayerOwner) ||
    world.all("User").some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"))
  );
}
