// What ties a demon to its master, and to the world.
import { type Change, findActor, type Ref, set, setAll, setStatus, type World } from "../../../engine";
import { asDemon, type Character, CONTAINED, type Demon, isDemon, resetToZero } from "../characters";
import { refuse } from "../strings";

/** A master who has been deleted is no master. */
export function isBound(world: World, demon: Demon): boolean {
  return findActor(world, demon.system.master) !== null;
}

export function isDemonOf(value: unknown, master: Ref): value is Demon {
  return isDemon(value) && value.system.master === master.uuid;
}

export function demonsOf(world: World, master: Ref): Demon[] {
  // An unlinked token can be bound by itself.
  const loose = world
    .all("Scene")
    .flatMap((scene) => scene.tokens.contents)
    .filter((token) => !token.actorLink && !isDemonOf(world.find(`Actor.${token.actorId}`), master));
  const actors: unknown[] = [...world.all("Actor"), ...loose.map((token) => token.actor)];
  return actors.filter((actor) => isDemonOf(actor, master));
}

/** A demon itself, or the one that its master names. */
export function ownDemon(world: World, actor: Character, [named]: readonly string[]): Demon {
  if (isDemon(actor)) return actor;
  const demon = asDemon(world.find(named));
  return demon.system.master === actor.uuid ? demon : refuse("notTheirs");
}

export function unbind(demon: Demon): Change[] {
  return setAll(demon, { master: "", binding: 0, pact: "" });
}

/** Text, "Sorcery": a banished demon has to be Contacted and Summoned all over again. */
export function sendBeyond(demon: Demon): Change[] {
  return [
    ...unbind(demon),
    ...setAll(demon, { presence: "beyond", contacts: [] }),
    ...resetToZero(demon, "next", "lasting", "fatigue", "drained", "punished"),
    setStatus(demon, CONTAINED, false),
  ];
}

export function endForGood(demon: Demon): Change[] {
  return [...unbind(demon), set(demon, "system.presence", "gone")];
}
