// How long conditions last.
import type { Change } from "../changes/change";
import type { Condition } from "../changes/condition";
import { activeCombatant, runningFight } from "../fights/fights";
import type { Timer } from "../games/rules";
import type { CombatDoc, Ref } from "../world/documents";
import { findDoc } from "../world/lookup";
import type { World } from "../world/world";

/** The ids of the timers that have gone off, on every actor. */
export const FIRED_PATH = "system.fired";

/** In seconds. It is `Infinity` for one that no time ends. */
export function timeLeft(world: World, { until, skipped }: Condition<unknown>): number {
  const own = findDoc(world, "Combat", until.fight?.uuid);
  const fight = until.roundSeconds ? (own ?? runningFight(world)) : undefined;
  const rounds = fight ? Math.max(0, fight.round - ((own && until.fight?.round) || 1)) : 0;
  return (until.time ?? Infinity) - world.time - skipped - rounds * (until.roundSeconds ?? 0);
}

/** A place in a fight's order. */
export type Moment = Pick<CombatDoc, "round" | "turn">;

/** The rounds in which it is still to be at work, or `undefined` if no round ends it. `at` looks ahead. */
export function roundsLeft(world: World, bearer: Ref, { until }: Condition<unknown>, at?: Moment): number | undefined {
  if (until.round === undefined) return undefined;
  const fight = until.fight ? findDoc(world, "Combat", until.fight.uuid) : activeCombatant(world, bearer)?.parent;
  if (!fight) return 0;
  const { round, turn } = at ?? fight;
  const last = until.turnOf ? fight.turns.findIndex(({ actor }) => actor?.uuid === until.turnOf) : -1;
  return Math.max(0, until.round - round + Number((turn ?? 0) < last + Number(until.afterTurn === true)));
}

/** In seconds. */
export function ageOf(world: World, { began, skipped }: Condition<unknown>): number {
  return Math.max(0, world.time - began) + skipped;
}

/** Whether its time or its rounds have run out, or will have `ahead` seconds from now. */
export function hasRunOut(world: World, bearer: Ref, condition: Condition<unknown>, ahead = 0): boolean {
  const { scene, fight } = condition.until;
  const isSceneOver = scene === true && fight !== undefined && !world.find(fight.uuid);
  return isSceneOver || roundsLeft(world, bearer, condition) === 0 || timeLeft(world, condition) <= ahead;
}

/** Lets seconds pass for one condition or, with a negative number, gives it longer. */
export function skipTime(bearer: Ref, { id }: { id: string }, seconds: number): Change {
  return { kind: "skipTime", doc: bearer.uuid, id, by: seconds };
}

/** The timers that go off as these conditions run out. */
export function expiryTimers(world: World, bearer: Ref, conditions: readonly Condition<unknown>[]): Timer[] {
  return conditions.map((condition) => ({ id: condition.id, isDue: hasRunOut(world, bearer, condition) }));
}

/** Lets a timer that has gone off do so again. */
export function resetTimer(actor: Ref, id: string): Change {
  return { kind: "list", doc: actor.uuid, path: FIRED_PATH, member: id, to: false };
}
