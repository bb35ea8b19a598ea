// Text, "Combat": everyone rolls at once, and the highest roll acts first.
import { margin } from "../../../dice";
import {
  type ActorDoc,
  type Change,
  type CombatantDoc,
  combatantIn,
  type CombatDoc,
  type Ref,
  set,
  type World,
} from "../../../engine";
import { isCharacter } from "../characters";
import { hasBlowPending } from "./pending";
import {
  hasActionLeft,
  isLocked,
  isWaitingToAct,
  mustRoll,
  setTurnFlag,
  type Turn,
  turnAt,
  turnOf,
  turnsIn,
} from "./turns";

/** Those with no roll come last. */
function inOrder(turns: readonly Turn[]): Turn[] {
  return turns.toSorted((a, b) => margin(b.roll?.order ?? [], a.roll?.order ?? []));
}

export function nextToAct(world: World, fight: CombatDoc): Turn | undefined {
  return inOrder(turnsIn(world, fight)).find(isWaitingToAct);
}

/**
 * The NPCs who are next, as far as none has anything to wait for: a player's action, or a roll that is aimed at them.
 * The hidden don't share a card with those in sight.
 */
export function npcsNext(world: World, fight: CombatDoc): Turn[] {
  const waiting = inOrder(turnsIn(world, fight)).filter(isWaitingToAct);
  const end = waiting.findIndex(
    ({ actor, combatant, round }, place) =>
      actor.hasPlayerOwner ||
      combatant.hidden !== waiting[0]?.combatant.hidden ||
      waiting.slice(0, place).some(({ roll }) => roll?.opening.target === actor.uuid) ||
      hasBlowPending(world, actor, round),
  );
  return end < 0 ? waiting : waiting.slice(0, end);
}

/** The combatants from other games. */
export function guestsIn(fight: CombatDoc): CombatantDoc[] {
  return fight.combatants.contents.filter(({ actor }) => !isCharacter(actor));
}

export function turnAfter(world: World, combatant: CombatantDoc, changed: readonly Turn[]): Turn | undefined {
  return changed.find((turn) => turn.combatant.id === combatant.id) ?? turnAt(world, combatant);
}

/**
 * Puts the tracker in order, and points it at whoever acts next. It shows places, since the dice would give a demon's
 * pool away. `changed` are turns as they are about to be.
 */
export function reorder(world: World, fight: CombatDoc, changed: readonly Turn[]): Change[] {
  if (!isLocked(fight)) return [];
  const turns = inOrder(fight.combatants.contents.flatMap((each) => turnAfter(world, each, changed) ?? []));

  // Other games' characters keep their own initiative, and follow.
  const guests = guestsIn(fight).map(({ initiative }) => Math.ceil(initiative ?? 0));
  const top = turns.length + Math.max(0, ...guests);
  const places = turns.map(({ combatant }, index) => set(combatant, "initiative", top - index));
  const next = [...turns.map(hasActionLeft), guests.length > 0].indexOf(true);
  return next < 0 ? places : [...places, set(fight, "turn", next)];
}

export function endTurn(world: World, turn: Turn, done: "acted" | "dropped" | "lost"): Change[] {
  return [setTurnFlag(turn, "done", done), ...reorder(world, turn.combatant.parent, [{ ...turn, done }])];
}

/** Our ruling: dice fall at the lock, so a condition that comes later counts from the next round, unless it costs them this action. */
export function isRoundSpent(world: World, fight: CombatDoc, bearer: ActorDoc, stops: boolean): boolean | undefined {
  if (!isCharacter(bearer)) return undefined;
  const turn = turnAt(world, combatantIn(fight, bearer));
  if (!isLocked(fight) || !turn) return isLocked(fight);
  return !(stops ? hasActionLeft(turn) : mustRoll(turn));
}

/** Moves the tracker past someone who is about to be unable to act. */
export function passOver(world: World, actor: Ref): Change[] {
  const turn = turnOf(world, actor);
  return turn && hasActionLeft(turn) ? reorder(world, turn.combatant.parent, [{ ...turn, done: "lost" }]) : [];
}
