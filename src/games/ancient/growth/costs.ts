// What experience buys. The text prices only Willpower, so each rate is a setting.
import type { Setting, World } from "../../../engine";

const USUAL_RATES = {
  attribute: 4,
  ability: 2,
  firstDot: 3,
  specialty: 2,
  willpower: 1,
  essence: 8,
  background: 2,
  charm: 4,
  favoured: 3,
  merit: 2,
};
export type Rate = keyof typeof USUAL_RATES;

function settingFor(rate: string, usual: number): Setting<number> {
  return { key: `ancientCost-${rate}`, default: usual, strings: `ancient.costs.${rate}` };
}

export const COST_SETTINGS = Object.entries(USUAL_RATES).map(([rate, usual]) => settingFor(rate, usual));

/** Foundry's settings window takes any number, or none. */
export function priceOf(world: World, rate: Rate, times = 1): number {
  const given = world.setting(settingFor(rate, USUAL_RATES[rate]));
  return Math.ceil(times * (Number.isFinite(given) && given >= 0 ? given : USUAL_RATES[rate]));
}

/** Most dots go by the rating that they raise. */
export function priceOfDot(world: World, rate: Rate, rating: number): number {
  return rating > 0 ? priceOf(world, rate, rating) : priceOf(world, "firstDot");
}
