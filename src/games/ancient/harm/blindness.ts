import * as v from "valibot";
import {
  activeCombatant,
  type Alarm,
  type Change,
  type Condition,
  type ConditionKind,
  conditionsOn,
  dropCondition,
  endConditions,
  hasHadTurn,
  hasRunOut,
  type None,
  resetTimer,
  setStatus,
  startCondition,
  type World,
} from "../../../engine";
import { BLINDED, type Character } from "../characters";
import { SCENE_MINUTES, SECONDS_PER_TURN } from "../spells/rules";
import { statusLook } from "./status-look";

export const BLINDED_ICON = "systems/sorceries/icons/ancient/blindfold.svg";

/** A character has one at most, and its id is that of its status. */
export const BLINDNESS: ConditionKind<None> = {
  kind: "blindness",
  terms: v.object({}),
  status: () => BLINDED,
  look: statusLook(BLINDED, BLINDED_ICON, { action: "ancient.blind", choices: { turns: 0 } }),
};

/** The round in which sight returns to someone who loses their next `turns` turns. Outside a fight there is none. */
function roundOfSight(world: World, actor: Character, turns: number): number | undefined {
  const combatant = activeCombatant(world, actor);
  if (!combatant) return undefined;
  const combat = combatant.parent;
  const hasGone = hasHadTurn(combatant) || combat.combatant === combatant;
  const [already] = conditionsOn(actor, BLINDNESS);
  return Math.max(already?.until.round ?? 0, combat.round + turns + Number(hasGone));
}

/** For their next `turns` turns, or for as long as they were blind already. It never outlasts a scene. */
export function blindFor(world: World, actor: Character, turns: number): Change[] {
  const round = roundOfSight(world, actor, turns);
  const time = world.time + (round === undefined ? turns * SECONDS_PER_TURN : SCENE_MINUTES * 60);
  const until = round === undefined ? { time, rest: true } : { round, time, rest: true };
  const isUnchanged = conditionsOn(actor, BLINDNESS).some(
    (already) => already.until.round === round && (round !== undefined || (already.until.time ?? 0) >= time),
  );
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

/** Rounds needn't move the clock, so the turns of a blindness from before the fight are counted from its start. */
function isOver(world: World, actor: Character, blindness: Condition<None>): boolean {
  const { began, until } = blindness;
  const roundsGone = until.round === undefined ? (activeCombatant(world, actor)?.parent.round ?? 1) - 1 : 0;
  return hasRunOut(world, actor, blindness) || began + roundsGone * SECONDS_PER_TURN >= (until.time ?? Infinity);
}

export function blindnessAlarms(world: World, actor: Character): Alarm[] {
  const timers = conditionsOn(actor, BLINDNESS).map((each) => ({ id: each.id, isDue: isOver(world, actor, each) }));
  return [{ timers, call: () => ({ action: "ancient.blind", choices: { turns: 0 } }) }];
}
