// Text, "Sorcery": each failed Contact or Summoning makes the next try at that demon a die harder.
import { type Change, type Choice, setListed, type World } from "../../../engine";
import { type Character, type Demon, isSorcerer } from "../characters";
import { diceChoice, type Roller } from "../rolling/choices";
import { followingTarget } from "../rolling/form";
import { demonPicked } from "./ritual";

type Calling = "contact" | "summon";

function failuresAt(actor: Character, calling: Calling, demon: string): string[] {
  return isSorcerer(actor) ? actor.system.failures.filter((each) => each.startsWith(`${calling} ${demon} `)) : [];
}

export function retriesChoice(calling: Calling): Choice<number> {
  const suggest = (choosing: Roller): number => failuresAt(choosing.actor, calling, demonPicked(choosing)).length;
  return followingTarget(diceChoice({ suggest }));
}

/** The id tells it from the others, so that each can be undone by itself. */
export function addFailure(world: World, actor: Character, calling: Calling, demon: Demon): Change {
  return setListed(actor, "system.failures", `${calling} ${demon.uuid} ${world.newId()}`, true);
}

export function clearFailures(actor: Character, calling: Calling, demon: Demon): Change[] {
  return failuresAt(actor, calling, demon.uuid).map((each) => setListed(actor, "system.failures", each, false));
}
