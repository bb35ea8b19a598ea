import { ROUND } from "../durations";
import { type Build, type Dial, DIALS, TIERS } from "./build";
import { castingTime, damageOf, durationOf, isHarmless, lasts, type SpellKind } from "./kinds";

/** What one setting adds to the cost of one spell. Our ruling: a setting that changes nothing for it is free. */
export function surcharge(kind: SpellKind, dial: Dial, setting: string | number): number {
  const isWaived =
    kind === "prestidigitate" ||
    (dial === "time" && kind === "project") ||
    (dial === "duration" && !lasts(kind)) ||
    (dial === "duration" && durationOf(kind, Number(setting)) === durationOf(kind, ROUND)) ||
    (dial === "damage" && !damageOf(kind, String(setting)));
  return isWaived ? 0 : (TIERS[dial].get(setting) ?? 0);
}

/**
 * Text, "Spell List and Casting Magic": 1 MP and the surcharges. Prestidigitate is free, and Pain that wounds is
 * tripled. Our ruling holds the sum at 1 or more, and triples it last.
 */
export function price(kind: SpellKind, build: Build): number {
  if (kind === "prestidigitate") return 0;
  const sum = DIALS.reduce((cost, dial) => cost + surcharge(kind, dial, build[dial]), 1 + build.extra);
  const multiplier = kind === "pain" && build.damage ? 3 : 1;
  return Math.max(1, sum) * multiplier;
}

/** Our ruling: each spell in a blend is priced by itself, with one casting time. The first bears the negotiated line. */
export function blendPrices(kinds: readonly SpellKind[], build: Build, painWounds = false): number[] {
  const time = castingTime(kinds, build.time);
  return kinds.map((kind, index) => {
    const damage = isHarmless(kind, kinds, painWounds) ? "" : build.damage;
    return price(kind, { ...build, time, damage, extra: index === 0 ? build.extra : 0 });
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
