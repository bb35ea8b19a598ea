/** Nerve, or an NPC's Health. */
export interface Vitals {
  value: number;
  max: number;
}

/** Text, "Fighting Abilities": the most that any one attack should deal. */
export const MOST_DAMAGE = 3;

/** Text, "Tally Keeping": half of Knowledge, rounded up, and at least 1. */
export function usualHealth(knowledge: number): number {
  return Math.max(1, Math.ceil(knowledge / 2));
}

/** `spent` is at exactly 0, and `below` under it. */
export type Fate = "standing" | "spent" | "below" | "dying";

/** Text, "Nerve" and "Tally Keeping": death lies at the negative of the maximum. */
export function fateOf({ value, max }: Vitals): Fate {
  if (value >= 0) return value > 0 ? "standing" : "spent";
  return value <= -max ? "dying" : "below";
}

export type Injury = "slight" | "heavy";

/**
 * Text, "Tally Keeping": any loss of Health is Slight, and going below 0 is Heavy. What Exhaustion took is no injury.
 */
export function injuryOf({ value, max }: Vitals, drained: number, wasHeavy: boolean): Injury | null {
  if (wasHeavy || value < 0) return "heavy";
  return value + drained < max ? "slight" : null;
}

/** How much of `amount` fits under the maximum, which Exhaustion lowers. */
export function regained({ value, max }: Vitals, amount: number, drained = 0): number {
  return Math.max(0, Math.min(amount, max - drained - value));
}

/** Text, "Fighting Abilities": the most that a spell should deal to each of its targets. */
export function mostSpellDamage(targets: number): number {
  return targets > 1 ? 1 : 2;
}
