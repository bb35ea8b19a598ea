// A pool's chances, and the charts that show them.
import { MAX_DICE, type SuccessOdds, successPool } from "../../../dice";
import type { Bar, Odds, Preview, Tone } from "../../../engine";
import { localize } from "../strings";
import { type Pool, poolRows } from "./pool";

const LEAST_CHANCE_DRAWN = 0.0005;
const MOST_ROLLS_DRAWN = 40;

/** A pool that is too large is refused when it is rolled, and must not stop a sheet from opening. */
export function withinDiceLimit(pool: Pool): Pool {
  return { ...pool, dice: Math.min(pool.dice, MAX_DICE) };
}

export function oddsOf(pool: Pool): SuccessOdds {
  return successPool(withinDiceLimit(pool));
}

/** The chance of a roll that doesn't botch, and whose successes pass this test. */
export function chanceThat(pool: Pool, isEnough: (successes: number) => boolean): number {
  return Math.min(
    1,
    oddsOf(pool).net.reduce((sum, chance, net) => sum + (isEnough(net) ? chance : 0), 0),
  );
}

export function chanceOfAtLeast(pool: Pool, least: number): number {
  return least <= 0 ? 1 : chanceThat(pool, (net) => net >= least);
}

/** The chance of each number of successes, leaving off a tail that is too thin to draw. */
export function successChart(pool: Pool, label: string, toneOfNone: Tone): Preview["chart"] {
  const { botch, net } = oddsOf(pool);
  const bars = net.map((chance, count): Bar => {
    if (count === 0) return { label: "0", chance: chance + botch, tone: toneOfNone };
    return { label: String(count), chance, tone: "good" };
  });
  return { label, bars: bars.slice(0, bars.findLastIndex(({ chance }) => chance >= LEAST_CHANCE_DRAWN) + 1) };
}

/** The chance of having finished after each further roll, with those that can be afforded marked. */
export function finishingChart(curve: readonly number[], affordable: number, label: string): Preview["chart"] {
  const bars = curve.map((chance, rolls): Bar => ({
    label: String(rolls),
    chance,
    tone: rolls > affordable ? "plain" : "good",
  }));
  return { label, bars: bars.slice(1, MOST_ROLLS_DRAWN + 1) };
}

/** A preview that has odds. The first is the one that matters most. */
export type OddsPreview = Preview & { odds: Odds[] };

/** The preview of a single roll. `label` is what it means to get `least` successes. */
export function poolPreview(pool: Pool, label = localize("odds.succeed"), least = 1): OddsPreview {
  return {
    odds: [
      { label, chance: chanceOfAtLeast(pool, least), tone: "good" },
      { label: localize("odds.botch"), chance: oddsOf(pool).botch, tone: "bad" },
    ],
    chart: successChart(pool, localize("odds.spread"), "bad"),
    rows: poolRows(pool),
  };
}
