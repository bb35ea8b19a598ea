// What growth costs. The SRD's own figures are unconfirmed, so these are our defaults, and the Cost Tables can change them.
import type { World } from "../../../engine";
import { MAX_SKILL } from "../skills/skills";
import { costsPage } from "../spells/costs";

export const USUAL_GROWTH = {
  /** The percentage that one rise adds to a skill. */
  step: 5,
  /** What that costs, by where the skill stands. */
  from0: 1,
  from25: 2,
  from50: 3,
  from75: 5,
  from99: 10,
  characteristic: 5,
  /** A characteristic can be raised past this only with a warning. */
  limit: 18,
  spell: 3,
};
export type GrowthPrices = typeof USUAL_GROWTH;

export function growthPrices(world: World): GrowthPrices {
  return costsPage(world)?.system.growth ?? USUAL_GROWTH;
}

/** A rise stops at 99, since the last point has a price of its own. */
export function skillRise(prices: GrowthPrices, from: number): { to: number; cost: number } {
  if (from >= MAX_SKILL - 1) return { to: MAX_SKILL, cost: prices.from99 };
  const bands = [prices.from0, prices.from25, prices.from50];
  return { to: Math.min(MAX_SKILL - 1, from + prices.step), cost: bands[Math.floor(from / 25)] ?? prices.from75 };
}
