// Text, "Fighting": in a turn everyone acts once. Then each side may fight on, Petition or Flee.
import {
  activeCombatant,
  type ActorDoc,
  type Change,
  type CombatDoc,
  oneActionEach,
  type Ref,
  setInitiative,
  setValueAt,
  type World,
} from "../../../engine";
import { type Character, HELPLESS, isCharacter, isNpc } from "../characters";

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

/** Other games' characters keep no mark of having acted, so they are not waited for. */
export function isBetweenTurns(combat: CombatDoc): boolean {
  const able = combat.combatants.contents.filter(
    ({ hidden, actor }) => !hidden && isCharacter(actor) && !HELPLESS.some((id) => actor.statuses.has(id)),
  );
  return able.every(hasActed) || (combat.round > 1 && !able.some(hasActed));
}
