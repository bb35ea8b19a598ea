import { countDice, type Dice } from "./formula";
import { opposedSave as judgeOpposed, save as judgeSave, SAVE_DIE, type SaveAttempt } from "./save";

export { percentileChance as percentile } from "./percentile";
export { opposedTwoDiceGrades, twoDiceGrades } from "./two-dice";
export { extended, successPool } from "./successes";

const D20 = Array.from({ length: SAVE_DIE }, (_, index) => index + 1);

/** The chance of passing a save. */
export function save(score: number): number {
  return D20.filter((face) => judgeSave(face, score)).length / SAVE_DIE;
}

/** The chance of winning an opposed save against a die that has already fallen. */
export function beatSave(score: number, rival: SaveAttempt): number {
  return D20.filter((face) => judgeOpposed({ face, score }, rival) === "a").length / SAVE_DIE;
}

/** The chance of each end to an opposed save. */
export function opposedSave(scoreA: number, scoreB: number): { a: number; b: number; nobody: number } {
  const ends = D20.flatMap((a) => D20.map((b) => judgeOpposed({ face: a, score: scoreA }, { face: b, score: scoreB })));
  const share = (end: "a" | "b" | null): number => ends.filter((each) => each === end).length / ends.length;
  return { a: share("a"), b: share("b"), nobody: share(null) };
}

/** The spread of a sum of dice: `chances[k]` is the chance of exactly `lowest + k`. */
export function sum(dice: Dice): { lowest: number; chances: number[] } {
  let chances = [1];
  for (const { count, sides } of dice.groups) {
    for (let die = 0; die < count; die++) chances = addDie(chances, sides);
  }
  return { lowest: countDice(dice) + dice.bonus, chances };
}

function addDie(chances: readonly number[], sides: number): number[] {
  let window = 0;
  return Array.from({ length: chances.length + sides - 1 }, (_, index) => {
    window += (chances[index] ?? 0) - (chances[index - sides] ?? 0);
    // Rounding can leave the far tail a hair under zero.
    return Math.max(0, window / sides);
  });
}

export { opposedPools } from "./pool-odds";
