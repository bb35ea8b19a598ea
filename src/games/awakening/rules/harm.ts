/** Nerve, or an NPC's Health. */
export interface Vitals {
  value: number;
  max: number;
}

/** The most that any one attack should deal. */
export const MOST_DAMAGE = 3;

export function usualHealth(knowledge: number): number {
  return Math.max(1, Math.ceil(knowledge / 2));
}

export function fateOf({ value, max }: Vitals): "dying" | "below" | "spent" | "standing" {
  if (value >= 0) return value > 0 ? "standing" : "spent";
  return value <= -max ? "dying" : "below";
}

/** What Exhaustion has taken is no injury. */
export function injuryOf({ value, max }: Vitals, exhaustion: number, wasHeavy: boolean): "heavy" | "slight" | null {
  if (wasHeavy || value < 0) return "heavy";
  return value + exhaustion < max ? "slight" : null;
}

/** How much of `amount` fits under the maximum, which Exhaustion lowers. */
export function regained({ value, max }: Vitals, amount: number, exhaustion = 0): number {
  return Math.max(0, Math.min(amount, max - exhaustion - value));
}

/** The most that a spell should deal to each of its targets. */
export function mostSpellDamage(targets: number): number {
  return targets > 1 ? 1 : 2;
}
