// What happens to Magic Points: spending too many, getting them back, and holding too many.
import type { PercentileGrade } from "../../../dice/percentile";
import { HOUR } from "./spells";

export function pays(grade: PercentileGrade): boolean {
  return grade === "success" || grade === "fumble";
}

/**
 * Moves `points` of a shared casting's cost onto whoever pays for its first spell or, if negative, onto their first
 * partner. `null` if that would leave someone paying for less than one whole spell.
 */
export function shareOut<Part extends { payer: string; cost: number }>(
  spells: readonly Part[],
  points: number,
): Part[] | null {
  const parts = spells.map((part) => ({ ...part }));
  const isTaker = ({ payer }: Part): boolean => (payer === parts[0]?.payer) === points > 0;
  const taker = parts.find(isTaker);
  if (!taker) return parts;
  // Each giver goes on paying for the cheapest of their spells.
  const spare = parts
    .filter((part) => !isTaker(part))
    .toSorted((a, b) => a.cost - b.cost)
    .filter(({ payer }, place, all) => all.findIndex((each) => each.payer === payer) < place);
  let left = Math.abs(points);
  for (const part of spare) {
    const moved = Math.min(left, part.cost);
    part.cost -= moved;
    taker.cost += moved;
    left -= moved;
  }
  return left > 0 ? null : parts;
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
