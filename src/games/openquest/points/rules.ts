// What happens to Magic Points: spending too many, getting them back, and holding too many.
import { HOUR } from "../durations";

export const STRAINS = ["last", "over"] as const;
/** A payment takes a sorcerer's last point, or more than they have. */
export type Strain = (typeof STRAINS)[number];

export function strainOf(has: number, cost: number): Strain | null {
  if (cost === 0 || cost < has) return null;
  return cost === has ? "last" : "over";
}

/** Text, "Magic Point Loss, Recovery, and Death": the last point risks a swoon. Beyond it, a swoon is the best outcome. */
export function fateOf(strain: Strain, passed: boolean): "steady" | "unconscious" | "dead" {
  if (strain === "last") return passed ? "steady" : "unconscious";
  return passed ? "unconscious" : "dead";
}

/** How much of `amount` fits under the maximum. */
export function recovery({ value, max }: { value: number; max: number }, amount: number): number {
  return Math.max(0, Math.min(amount, max - value));
}

/**
 * Text, "Magic Item Creation": a surplus point goes every `rate` hours. This is how many have gone, `late` seconds
 * after the first was due to.
 */
export function fadedPoints(surplus: number, late: number, rate: number): number {
  return Math.max(0, Math.min(surplus, 1 + Math.floor(late / (Math.max(1, rate) * HOUR))));
}
