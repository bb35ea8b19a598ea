// Whose turn is passed over.
import type { Moment } from "../conditions/time";
import { gameOfFight } from "../fights/fights";
import type { CombatantDoc, CombatDoc } from "../world/documents";
import { storedValue } from "../world/values";
import type { World } from "../world/world";
import { whyCannotAct } from "./acting";

function takesTurns(world: World, combatant: CombatantDoc, at: Moment): boolean {
  const { actor } = combatant;
  return storedValue(combatant, "defeated") !== true && (!actor || whyCannotAct(world, actor, at) === undefined);
}

/**
 * The first place in the order, from this one on, of someone who can act, or `undefined` if the round has none left.
 * Nobody is passed over where the game sets the turn itself, or where nobody at all can act.
 */
export function nextTurnFrom(world: World, combat: CombatDoc, from: number, round = combat.round): number | undefined {
  const able = combat.turns.flatMap((combatant, turn) => (takesTurns(world, combatant, { round, turn }) ? turn : []));
  return able.length === 0 || gameOfFight(combat)?.setsTurn ? from : able.find((place) => place >= from);
}
