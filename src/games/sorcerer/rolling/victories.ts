// Text, "Basic Rolls": victories can be carried into a later roll. That the last four wins wait is our ruling.
import { type Change, type CombatDoc, setListed, type World } from "../../../engine";
import type { Character } from "../characters";
import { roundOf, turnOf } from "../turns/turns";

const KEPT_WINS = 4;

type KeptWin = Character["system"]["victories"][number];

/** Victories that are traded to a round name its fight in their id, so that no other fight has them. */
export function tradedWinId(world: World, fight: CombatDoc): string {
  return `${world.newId()}@${fight.id}`;
}

export function carriableWins(world: World, actor: Character): KeptWin[] {
  const fight = turnOf(world, actor)?.combatant.parent;
  const isForNow = ({ id, round }: KeptWin): boolean =>
    round === roundOf(fight) && (id.split("@")[1] ?? fight?.id) === fight?.id;
  return actor.system.victories.filter((win) => win.round === 0 || isForNow(win));
}

export function dropWin(actor: Character, win: KeptWin): Change {
  return setListed(actor, "system.victories", { ...win }, false);
}

export function keepWin(actor: Character, win: KeptWin): Change[] {
  const oldest = actor.system.victories.slice(0, 1 - KEPT_WINS);
  return [...oldest.map((each) => dropWin(actor, each)), setListed(actor, "system.victories", { ...win }, true)];
}
