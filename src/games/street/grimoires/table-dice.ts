// The dice that are rolled on a table of catastrophes.
import { countDice, type Dice, dice } from "../../../dice";

export type Range = readonly [low: number, high: number];

function rangeOfTotals(rolled: Dice): Range {
  const most = rolled.groups.reduce((sum, { count, sides }) => sum + count * sides, 0);
  return [countDice(rolled) + rolled.bonus, most + rolled.bonus];
}

/** Dice that can reach all these rows. Only the last die grows, so 2d6 keeps its curve and its lowest total. */
export function diceReaching(rows: readonly Range[], usual: Dice | null): Dice {
  const [low, high] = [Math.min(...rows.map(([from]) => from)), Math.max(...rows.map(([, to]) => to))];
  if (!usual) return dice(1, high - low + 1, low - 1);
  const [least, most] = rangeOfTotals(usual);
  const [below, above] = [Math.max(0, least - low), Math.max(0, high - most)];
  const last = usual.groups.at(-1);
  if (!last || below + above === 0) return usual;
  const others = [...usual.groups.slice(0, -1), { ...last, count: last.count - 1 }].filter(({ count }) => count > 0);
  return { groups: [...others, { count: 1, sides: last.sides + below + above }], bonus: usual.bonus - below };
}

/** The totals that can be rolled and have no row. */
export function gapsIn(rows: readonly Range[], rolled: Dice): Range[] {
  const [least, most] = rangeOfTotals(rolled);
  const gaps: Range[] = [];
  let next = least;
  for (const [low, high] of rows.toSorted(([a], [b]) => a - b)) {
    if (low > next && next <= most) gaps.push([next, Math.min(most, low - 1)]);
    next = Math.max(next, high + 1);
  }
  return next <= most ? [...gaps, [next, most]] : gaps;
}

/** The rows that can't be rolled. */
export function outOfReach(rows: readonly Range[], rolled: Dice): Range[] {
  const [least, most] = rangeOfTotals(rolled);
  return rows.filter(([low, high]) => high < least || low > most);
}
