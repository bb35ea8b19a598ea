// How long conditions last.
import type { Change } from "../changes/change";
import type { Condition } from "../changes/condition";
import { activeCombatant } from "../fights/fights";
import type { Timer } from "../games/rules";
import type { Ref } from "../world/documents";
import type { World } from "../world/world";

/** The ids of the timers that have gone off, on every actor. */
export const FIRED_PATH = "system.fired";

/** In seconds. It is `Infinity` for one that no time ends. */
export function timeLeft(world: World, { until, skipped }: Condition<unknown>): number {
  return (until.time ?? Infinity) - world.time - skipped;
}

/** In seconds. */
export function ageOf(world: World, { began, skipped }: Condition<unknown>): number {
  return Math.max(0, world.time - began) + skipped;
}

/** Whether its time or its rounds have run out, or will have `ahead` seconds from now. */
export function hasRunOut(world: World, bearer: Ref, condition: Condition<unknown>, ahead = 0): boolean {
  const { round } = condition.until;
  const isPastRound = round !== undefined && (activeCombatant(world, bearer)?.parent.round ?? round) >= round;
  return isPastRound || timeLeft(world, condition) <= ahead;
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
