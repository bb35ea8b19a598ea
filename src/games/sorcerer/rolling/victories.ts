// Text, "Basic Rolls": victories can be carried into a later roll. That the last four wins wait is our ruling.
import { type Change, setListed, type World } from "../../../engine";
import type { Character } from "../characters";
import { roundOf, turnOf } from "../turns/turns";

const KEPT_WINS = 4;

type KeptWin = Character["system"]["victories"][number];

export function carriableWins(world: World, actor: Character): KeptWin[] {
  const now = roundOf(turnOf(world, actor)?.combatant.parent);
  return actor.system.victories.filter(({ round }) => round === 0 || round === now);
}

export function dropWin(actor: Character, win: KeptWin): Change {
  return setListed(actor, "system.victories", { ...win }, false);
}

export function keepWin(actor: Character, win: KeptWin): Change[] {
  const oldest = actor.system.victories.slice(0, 1 - KEPT_WINS);
  return [...oldest.map((each) => dropWin(actor, each)), setListed(actor, "system.victories", { ...win }, true)];
}
