import { MAX_DICE } from "./formula";

export interface Victories {
  winner: "a" | "b" | null;
  victories: number;
}

export interface Comparison extends Victories {
  /** How many pairs of equal top dice were set aside. */
  ties: number;
  /** Whether every one of the winner's dice counts. */
  total: boolean;
}

export function highestFirst(faces: readonly number[]): number[] {
  return faces.toSorted((a, b) => b - a);
}

export function checkPool(dice: number): void {
  if (!Number.isInteger(dice) || dice > MAX_DICE) {
    throw new RangeError(`A pool must be a whole number of dice, at most ${MAX_DICE}, not ${dice}.`);
  }
}

export function compare(facesA: readonly number[], facesB: readonly number[]): Comparison {
  const [a, b] = [highestFirst(facesA), highestFirst(facesB)];
  let ties = 0;
  while (ties < a.length && a[ties] === b[ties]) ties++;
  const lead = (a[ties] ?? 0) - (b[ties] ?? 0);
  if (lead === 0) return { winner: null, victories: 0, ties, total: false };
  const [won, lost] = lead > 0 ? [a, b] : [b, a];
  const count = won.slice(ties).filter((face) => face > (lost[ties] ?? 0)).length;
  return { winner: lead > 0 ? "a" : "b", victories: count, ties, total: count === won.length };
}

/** Who wins an opposed roll, and by how much. Equal top dice are set aside in pairs, and don't count. */
export function victories(facesA: readonly number[], facesB: readonly number[]): Victories {
  for (const faces of [facesA, facesB]) {
    checkPool(faces.length);
    if (!faces.every((face) => Number.isInteger(face) && face > 0)) {
      throw new RangeError("Each face must be a whole number from 1 up.");
    }
  }
  const { winner, victories: count } = compare(facesA, facesB);
  return { winner, victories: count };
}

/** The first pool's victories, or the second's as a negative number. */
export function margin(facesA: readonly number[], facesB: readonly number[]): number {
  const { winner, victories: count } = compare(facesA, facesB);
  return winner === "b" ? -count : count;
}

/** A pool under 1 still rolls one die, and its opponent gains this many. */
export function shortfall(dice: number): number {
  return Math.max(0, 1 - dice);
}

/** The dice that each side really rolls. */
export function evenOut(a: number, b: number): [number, number] {
  return [Math.max(1, a) + shortfall(b), Math.max(1, b) + shortfall(a)];
}
