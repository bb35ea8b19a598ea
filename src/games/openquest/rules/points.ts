// What happens to Magic Points: spending too many, getting them back, and holding too many.
import type { Grade } from "../../../dice/percentile";
import { HOUR } from "./spells";

export function pays(grade: Grade): boolean {
  return grade === "success" || grade === "fumble";
}

/** Whether paying takes a sorcerer's last point, or more than they have. */
export function strainOf(has: number, cost: number): "last" | "over" | null {
  if (cost === 0 || cost < has) return null;
  return cost === has ? "last" : "over";
}

export function fateOf(strain: "last" | "over", passed: boolean): "steady" | "unconscious" | "dead" {
  if (strain === "last") return passed ? "steady" : "unconscious";
  return passed ? "unconscious" : "dead";
}

/** What a day gives back, never past the maximum. */
export function regained(value: number, max: number, rate: number): number {
  return Math.max(0, Math.min(rate, max - value));
}

/** How many surplus points have gone `late` seconds after the first was due to, at one every `rate` hours. */
export function faded(surplus: number, late: number, rate: number): number {
  return Math.max(0, Math.min(surplus, 1 + Math.floor(late / (rate * HOUR))));
}

/** What a broken item's spell draws from its breaker to cast itself, or `null` if it fizzles. */
export function lashOut(item: { value: number; max: number }, has: number): number | null {
  const short = Math.max(0, item.max - item.value);
  return short <= has ? short : null;
}
