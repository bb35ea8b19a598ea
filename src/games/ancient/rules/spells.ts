/** What the system itself does about a row of an aspect table. Anything else is for the table to judge. */
export const EFFECTS = [
  "none",
  "damage",
  "aggravated",
  "heal",
  "targets",
  "minutes",
  "hours",
  "days",
  "indefinite",
  "ward",
  "circle",
  "potion",
  "engulf",
  "decay",
  "blind",
  "freeze",
  "smoke",
] as const;
export type Effect = (typeof EFFECTS)[number];

/** What `level` successes buy in one aspect. */
export interface AspectRow {
  aspect: string;
  level: number;
  text: string;
  effect: Effect;
  amount: number;
}

/** A school's upgrades. A spell of Circle n also takes at least n turns. */
export const CIRCLES = [0, 1, 2, 3];
export const DAY = 24 * 60;

/** The successes that a spell's Circle takes before any can be spent. */
export function targetNumber(circle: number): number {
  return [0, 10, 20, 40][circle] ?? 40;
}

export function successesNeeded(circle: number): number {
  return Math.max(1, targetNumber(circle));
}

/** The largest battle group that a spell of this Circle can affect. */
export function largestGroup(circle: number): number {
  return [0, 2, 4, 5][circle] ?? 5;
}

/** Letter case and spacing, which vary in typed and imported tables, don't tell aspects apart. */
function keyOf(aspect: string): string {
  return aspect.normalize().toLowerCase().replaceAll(/\s/g, "");
}

export function aspectsIn(rows: readonly AspectRow[]): string[] {
  return [...new Map(rows.map(({ aspect }) => [keyOf(aspect), aspect])).values()];
}

/** From the lowest level to the highest. */
export function rowsOf(rows: readonly AspectRow[], aspect: string): AspectRow[] {
  return rows.filter((row) => keyOf(row.aspect) === keyOf(aspect)).toSorted((a, b) => a.level - b.level);
}

/** The best row of an aspect that this many successes pay for. */
export function rowFor(rows: readonly AspectRow[], aspect: string, spent: number): AspectRow | undefined {
  return rowsOf(rows, aspect).findLast(({ level }) => level <= spent);
}

export function has(bought: readonly AspectRow[], effect: Effect): boolean {
  return bought.some((row) => row.effect === effect);
}

export function amountOf(bought: readonly AspectRow[], effect: Effect): number {
  return bought.reduce((sum, row) => sum + (row.effect === effect ? row.amount : 0), 0);
}

export function minutesOf(bought: readonly AspectRow[]): number {
  return amountOf(bought, "minutes") + 60 * amountOf(bought, "hours") + DAY * amountOf(bought, "days");
}

export interface Countered {
  state: string;
  circle: number;
  successes: number;
  committed: number;
  /** Whether, like Telekinesis, it holds at full strength until it is broken. */
  grip: boolean;
}

/** What countermagic with `net` successes does to a spell. */
export function counter(spell: Countered, net: number): { lost: number; broken: boolean } {
  const { state, circle, successes, committed, grip } = spell;
  if (committed > 0) return { lost: 0, broken: net > successes };
  if (grip && state === "running") return { lost: 0, broken: net > 0 && net >= successes };
  const lost = Math.min(net, successes);
  // A spell that is still being shaped can make up a shortfall, so long as something of it is left.
  return { lost, broken: lost > 0 && successes - lost < (state === "shaping" ? 1 : successesNeeded(circle)) };
}
