// Whose turn is passed over.
import { gameOfFight } from "../fights/fights";
import type { CombatantDoc, CombatDoc } from "../world/documents";
import { storedValue } from "../world/values";
import type { World } from "../world/world";
import { canAct } from "./acting";

function takesTurns(world: World, combatant: CombatantDoc): boolean {
  return storedValue(combatant, "defeated") !== true && (!combatant.actor || canAct(world, combatant.actor));
}

/**
 * The first place in the order, from this one on, of someone who can act, or `undefined` if the round has none left.
 * Nobody is passed over where the game sets the turn itself, or where nobody at all can act.
 */
export function nextTurnFrom(world: World, combat: CombatDoc, from: number): number | undefined {
  const able = combat.turns.flatMap((combatant, place) => (takesTurns(world, combatant) ? place : []));
  return able.length === 0 || gameOfFight(combat)?.setsTurn ? from : able.find((place) => place >= from);
}
