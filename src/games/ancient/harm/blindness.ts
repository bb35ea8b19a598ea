import * as v from "valibot";
import {
  activeCombatant,
  type Alarm,
  type Change,
  type ConditionKind,
  conditionsOn,
  dropCondition,
  endConditions,
  expiryTimers,
  hasHadTurn,
  isSame,
  type None,
  resetTimer,
  setStatus,
  startCondition,
  type World,
} from "../../../engine";
import { BLINDED, type Character } from "../characters";

/** A character has one at most, and its id is that of its status. */
export const BLINDNESS: ConditionKind<None> = { kind: "blindness", terms: v.object({}), status: () => BLINDED };

/** The round in which sight returns to someone who loses their next `turns` turns. Outside a fight there is none. */
function roundOfSight(world: World, actor: Character, turns: number): number | undefined {
  const combatant = activeCombatant(world, actor);
  if (!combatant) return undefined;
  const combat = combatant.parent;
  const hasGone = hasHadTurn(combatant) || combat.combatant === combatant;
  const [already] = conditionsOn(actor, BLINDNESS);
  return Math.max(already?.until.round ?? 0, combat.round + turns + Number(hasGone));
}

/** For their next `turns` turns, or for as long as they were blind already. Our ruling: outside a fight, until they sleep. */
export function blindFor(world: World, actor: Character, turns: number): Change[] {
  const round = roundOfSight(world, actor, turns);
  const until = round === undefined ? { rest: true } : { round, rest: true };
  const isUnchanged = conditionsOn(actor, BLINDNESS).some((already) => isSame(already.until, until));
  if (isUnchanged) return [setStatus(actor, BLINDED, true), resetTimer(actor, BLINDED)];

  const blindness = startCondition(world, actor, BLINDNESS, { id: BLINDED, until, terms: {} });
  return [...dropCondition(actor, BLINDED), ...blindness, resetTimer(actor, BLINDED)];
}

/** The status can also be switched on by hand, with no condition whose end would take it off. */
export function clearHandSetBlindness(actor: Character): Change[] {
  return conditionsOn(actor, BLINDNESS).length === 0 ? [setStatus(actor, BLINDED, false)] : [];
}

export function restoreSight(world: World, actor: Character): Change[] {
  return [...endConditions(world, actor, ({ kind }) => kind === BLINDNESS.kind), ...clearHandSetBlindness(actor)];
}

export function blindnessAlarms(world: World, actor: Character): Alarm[] {
  const timers = expiryTimers(world, actor, conditionsOn(actor, BLINDNESS));
  return [{ timers, call: () => ({ action: "ancient.blind", choices: { turns: 0 } }) }];
}
