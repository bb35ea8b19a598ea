import { localize } from "../strings";

export const SPELL_STATES = ["shaping", "held", "bottled", "running"] as const;
export type SpellState = (typeof SPELL_STATES)[number];

export const SHOWINGS = ["unknown", "public", "private"] as const;

/** Our ruling: a scene is an hour. */
export const SCENE_MINUTES = 60;

/** Our ruling, for outside a fight. */
export const SECONDS_PER_TURN = 3;

/** `fitting` is good for the caster's own side, and ill for the other. */
export const LUCKS = ["fitting", "good", "ill"] as const;

/** How a target is reached, for a school that needs a mystic link. */
export const LINKS = ["sight", "name", "body", "possession", "none"] as const;

/** Who may resist a school's spells. */
export const RESISTERS = ["nobody", "magical", "anyone"] as const;

/** A school's upgrades, from none to the Third Circle. */
export const CIRCLES = [0, 1, 2, 3];

export function circleName(circle: number): string {
  return localize(`circles.${circle}`);
}

/** Text, "Target Number": the successes that a spell's Circle takes before any can be spent. */
export function targetNumber(circle: number): number {
  return [0, 10, 20, 40][circle] ?? 40;
}

/** Text, "Spells": even a base spell takes one success. */
export function successesNeeded(circle: number): number {
  return Math.max(1, targetNumber(circle));
}

/** Text, "Effects of Upgrading": the largest battle group that a spell of this Circle can affect. */
export function largestGroup(circle: number): number {
  return [0, 2, 4, 5][circle] ?? 5;
}
