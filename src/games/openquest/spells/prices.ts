import { ROUND } from "../durations";
import { type Build, type Dial, DIALS } from "./build";
import type { Costs } from "./costs";
import { castingTime, damageOf, type Design, durationOf, isHarmless, lasts } from "./kinds";

/** What one setting adds to the cost of one spell. Our ruling: a setting that changes nothing for it is free. */
export function surcharge(costs: Costs, design: Design, dial: Dial, setting: string | number): number {
  const isWaived =
    design === "prestidigitate" ||
    (dial === "time" && design === "project") ||
    (dial === "duration" && !lasts(design)) ||
    (dial === "duration" && setting !== ROUND && durationOf(design, Number(setting)) === durationOf(design, ROUND)) ||
    (dial === "damage" && !damageOf(design, String(setting)));
  return isWaived ? 0 : (costs[dial].get(setting === "" ? "1d6" : setting) ?? 0);
}

/**
 * Text, "Spell List and Casting Magic": the base cost and the surcharges. Prestidigitate has no surcharges, and Pain
 * that wounds is tripled. Our ruling holds the sum at 1 or more, unless the base is 0, and triples it last.
 */
export function price(costs: Costs, design: Design, build: Build): number {
  const base =
    typeof design === "object" ? design.cost : (costs.spells.get(design) ?? Number(design !== "prestidigitate"));
  if (design === "prestidigitate") return base;
  const sum = DIALS.reduce((cost, dial) => cost + surcharge(costs, design, dial, build[dial]), base + build.extra);
  const multiplier = design === "pain" && build.damage ? 3 : 1;
  return Math.max(Math.min(1, base), sum) * multiplier;
}

/** Our ruling: each spell in a blend is priced by itself, with one casting time. The first bears the negotiated line. */
export function blendPrices(costs: Costs, designs: readonly Design[], build: Build, painWounds = false): number[] {
  const time = castingTime(designs, build.time);
  return designs.map((design, index) => {
    const damage = isHarmless(design, designs, painWounds) ? "" : build.damage;
    return price(costs, design, { ...build, time, damage, extra: index === 0 ? build.extra : 0 });
  });
}

/**
 * Text, "Spell List and Casting Magic": sorcerers may split a blend's cost, so long as each pays for one whole spell.
 * This moves `points` onto whoever pays for the first spell or, if negative, onto their first partner. It gives
 * `null` if that would break the rule.
 */
export function shareOut<Part extends { payer: string; cost: number }>(
  spells: readonly Part[],
  points: number,
): Part[] | null {
  const parts = spells.map((part) => ({ ...part }));
  const isLeads = ({ payer }: Part): boolean => payer === parts[0]?.payer;
  const isTaker = (part: Part): boolean => (points > 0 ? isLeads(part) : !isLeads(part));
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
