// Text, "Combat": everyone rolls at once, and the highest roll acts first.
import { margin } from "../../../dice";
import { type Change, type CombatantDoc, type CombatDoc, set } from "../../../engine";
import { isCharacter } from "../characters";
import { hasActionLeft, mustRoll, setTurnFlag, type Turn, turnsIn } from "./turns";

/** Those with no roll come last. */
function inOrder(turns: readonly Turn[]): Turn[] {
  return turns.toSorted((a, b) => margin(b.roll?.order ?? [], a.roll?.order ?? []));
}

export function nextToAct(fight: CombatDoc): Turn | undefined {
  return inOrder(turnsIn(fight)).find((turn) => turn.roll && !turn.done);
}

/** The combatants from other games. */
export function guestsIn(fight: CombatDoc): CombatantDoc[] {
  return fight.combatants.contents.filter(({ actor }) => !isCharacter(actor));
}

/**
 * Puts the tracker in order once the last die has fallen, and points it at whoever acts next. It shows places, since
 * the dice would give a demon's pool away. `changed` is a turn as it is about to be.
 */
export function reorder(changed: Turn): Change[] {
  const fight = changed.combatant.parent;
  const turns = inOrder(turnsIn(fight).map((turn) => (turn.combatant.id === changed.combatant.id ? changed : turn)));
  if (turns.some(mustRoll)) return [];

  // Other games' characters keep their own initiative, and follow.
  const guests = guestsIn(fight).map(({ initiative }) => Math.ceil(initiative ?? 0));
  const top = turns.length + Math.max(0, ...guests);
  const places = turns.map(({ combatant }, index) => set(combatant, "initiative", top - index));
  const next = [...turns.map(hasActionLeft), guests.length > 0].indexOf(true);
  return next < 0 ? places : [...places, set(fight, "turn", next)];
}

export function endTurn(turn: Turn, done: "acted" | "dropped" | "lost"): Change[] {
  return [setTurnFlag(turn, "done", done), ...reorder({ ...turn, done })];
}
