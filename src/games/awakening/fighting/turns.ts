// Text, "Fighting": in a turn everyone acts once. Then each side may fight on, Petition or Flee.
import {
  activeCombatant,
  type ActorDoc,
  canAct,
  type Change,
  type CombatDoc,
  oneActionEach,
  type Ref,
  setInitiative,
  setValueAt,
  type World,
} from "../../../engine";
import { type Character, isCharacter, isNpc } from "../characters";
import { sideOf } from "./grapples";

const turns = oneActionEach("acted.turn");

export const { hasActed } = turns;

export function isOfParty(actor: ActorDoc | null): boolean {
  return actor !== null && (actor.hasPlayerOwner || (isCharacter(actor) && !isNpc(actor)));
}

/** What acting means for this character now. One who acts on a fighter joins that fight, on their own side. */
export function takeTurn(world: World, actor: Character, other?: Ref): { spends: Change[]; warnings: string[] } {
  const combat = other && !activeCombatant(world, actor) && activeCombatant(world, other)?.parent;
  if (!combat) return turns.takeTurn(world, actor);
  const ally = combat.combatants.contents.find((each) => isOfParty(each.actor) === isOfParty(actor));
  const joining = setInitiative(world, combat, actor, ally?.initiative ?? null);
  if (joining.kind === "create") setValueAt(joining.data, turns.pathIn(combat), 1);
  return { spends: [joining], warnings: [] };
}

/** Text, "Fighting": the incapacitated have no turn. Of two in a Grapple, only the held one has something to do. */
export function hasTurn(world: World, actor: ActorDoc | null): boolean {
  return isCharacter(actor) && canAct(world, actor) && sideOf(world, actor) !== "holder";
}

/** Other games' characters keep no mark of having acted, so they are not waited for. */
export function isBetweenTurns(world: World, combat: CombatDoc): boolean {
  const fighters = combat.combatants.contents.filter(({ hidden }) => !hidden);
  const able = fighters.filter(({ actor }) => hasTurn(world, actor));
  return able.every(hasActed) || (combat.round > 1 && !fighters.some(hasActed));
}
