// What ties a demon to its master, and to the world.
import {
  type Change,
  findActor,
  isDead,
  publicName,
  type Ref,
  set,
  setAll,
  setStatus,
  type World,
} from "../../../engine";
import { allCharacters, asDemon, type Character, CONTAINED, type Demon, isDemon, resetToZero } from "../characters";
import { clearState } from "../clean-slate";
import { noteGrowth } from "../growth-log";
import { endHoldsBy } from "../holds";
import { refuse } from "../strings";
import { dropTerm } from "./pacts";

/** A master who is dead or deleted is no master. */
export function isBound(world: World, demon: Demon): boolean {
  const master = findActor(world, demon.system.master);
  return master !== null && !isDead(master);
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

function dropBond(demon: Demon): Change[] {
  return [...setAll(demon, { master: "", binding: 0, pact: "", named: 0 }), ...dropTerm(demon)];
}

/** Its master loses what it confers, and so lets go of whomever that Held. */
export function loosen(world: World, demon: Demon): Change[] {
  return [...dropBond(demon), ...endHoldsBy(world, demon, demon.system.master)];
}

function noteLoss(world: World, demon: Demon): Change[] {
  const key = demon.system.pact ? "pactOver" : "lost";
  return noteGrowth(world, findActor(world, demon.system.master), key, { name: publicName(world, demon) });
}

/** The same, with a line in its master's log. */
export function unbind(world: World, demon: Demon): Change[] {
  return [...loosen(world, demon), ...noteLoss(world, demon)];
}

/** Ends each tie that it has to anyone. */
function cutTies(world: World, demon: Demon): Change[] {
  const borrowers = allCharacters(world).filter((each) => !isDemon(each) && each.system.patron === demon.uuid);
  return [
    ...dropBond(demon),
    ...noteLoss(world, demon),
    ...endHoldsBy(world, demon),
    ...borrowers.map((each) => set(each, "system.patron", "")),
    ...setAll(demon, { contacts: [], keepers: [] }),
    setStatus(demon, CONTAINED, false),
  ];
}

/** Text, "Sorcery": a banished demon has to be Contacted and Summoned all over again. It takes nothing with it. */
export function sendBeyond(world: World, demon: Demon): Change[] {
  return [
    ...cutTies(world, demon),
    ...clearState(world, demon),
    ...resetToZero(demon, "fatigue", "drained", "punished", "rebellion"),
    ...setAll(demon, { presence: "beyond", fed: true, fedOn: "", hostless: false }),
  ];
}

export function endForGood(world: World, demon: Demon): Change[] {
  return [...cutTies(world, demon), set(demon, "system.presence", "gone")];
}
