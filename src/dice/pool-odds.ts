// Exact odds for opposed pools. The dice are revealed from the highest face down: of `n` dice that
// are known to be `face` or lower, the number that show `face` is binomial.
import { checkPool, evenOut } from "./victories";

const MAX_FACES = 100;

export interface PoolOdds {
  /** `win[k]` is the chance of winning with exactly `k` victories. */
  win: number[];
  lose: number;
  tie: number;
}

/** `rows[n][k]`: the chance that `k` of `n` dice, none above `face`, show it. */
function showing(face: number, most: number): number[][] {
  const rows = [[1]];
  for (let row = [1]; row.length <= most; rows.push(row)) {
    const last = row;
    row = [...last, 0].map((chance, k) => chance * (1 - 1 / face) + (last[k - 1] ?? 0) / face);
  }
  return rows;
}

function add(chances: number[], index: number, chance: number): void {
  chances[index] = (chances[index] ?? 0) + chance;
}

/** A pool under 1 rolls one die, and gives its opponent the shortfall. */
export function opposedPools({
  dice,
  against,
  faces = 10,
}: {
  dice: number;
  against: number;
  faces?: number;
}): PoolOdds {
  const [a, b] = evenOut(dice, against);
  [dice, against, a, b].forEach(checkPool);
  if (!Number.isInteger(faces) || faces < 1 || faces > MAX_FACES) {
    throw new RangeError(`A die must have from 1 to ${MAX_FACES} faces, not ${faces}.`);
  }
  const zeros = (): number[] => Array<number>(a + 1).fill(0);
  const win = zeros();
  let lose = 0;
  // `tied[t]`: level, with `t` pairs set aside. `ahead[t][k]`: winning with `k` victories so far.
  let tied = [1];
  let ahead: number[][] = [];
  for (let face = faces; face > 0; face--) {
    const rows = showing(face, Math.max(a, b));
    const stillTied = zeros();
    const stillAhead = Array.from({ length: Math.min(a, b) + 1 }, zeros);
    ahead.forEach((chances, ties) => {
      const quiet = rows[b - ties]?.[0] ?? 0;
      const next = stillAhead[ties] ?? [];
      chances.forEach((chance, count) => {
        if (chance === 0) return;
        // The loser's next die ends the count.
        add(win, count, chance * (1 - quiet));
        rows[a - ties - count]?.forEach((share, more) => add(next, count + more, chance * quiet * share));
      });
    });
    tied.forEach((chance, ties) => {
      if (chance === 0) return;
      rows[b - ties]?.forEach((theirShare, theirs) => {
        const next = stillAhead[ties + theirs] ?? [];
        rows[a - ties]?.forEach((myShare, mine) => {
          const both = chance * myShare * theirShare;
          if (mine > theirs) add(next, mine - theirs, both);
          else if (mine === theirs) add(stillTied, ties + mine, both);
          else lose += both;
        });
      });
    });
    [tied, ahead] = [stillTied, stillAhead];
  }
  for (const chances of ahead) chances.forEach((chance, count) => add(win, count, chance));
  return { win, lose, tie: a === b ? (tied[a] ?? 0) : 0 };
}

/** The chance that a pool beats dice which have already fallen. */
export function beatFaces(dice: number, fallen: readonly number[], faces: number): number {
  let [level, win, left] = [1, 0, dice];
  for (let face = faces; face > 0 && left >= 0; face--) {
    const row = showing(face, left)[left] ?? [];
    const theirs = fallen.filter((each) => each === face).length;
    win += level * row.slice(theirs + 1).reduce((sum, share) => sum + share, 0);
    level *= row[theirs] ?? 0;
    left -= theirs;
  }
  return win;
}
