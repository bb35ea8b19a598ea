/** Text, "Reagents and Circles": reagents are used three at a time. */
export const SET_SIZE = 3;

/** Text, "Optional Content on how to design reagents": what a d100 must reach for the player to choose each of a reagent's concepts. */
export const CONCEPT_TARGETS = { first: 50, second: 75, third: 90 };
export const CONCEPTS = ["first", "second", "third"] as const;

export interface Stack {
  magical: boolean;
  quantity: number;
}

/** Text, "Reagents and Circles": how many of a Circle's three reagents must be magical. */
export function magicalNeeded(circle: number): number {
  return [0, 0, 1, 3][circle] ?? SET_SIZE;
}

/** The reagents that a Working still calls for, once the sets up to the Circle `stocked` are used. */
export function reagentsOwed(stocked: number, circle: number): { count: number; magical: number } {
  const sets = [1, 2, 3].slice(stocked, circle);
  return { count: SET_SIZE * sets.length, magical: sets.reduce((sum, each) => sum + magicalNeeded(each), 0) };
}

/**
 * How many to take from each stack for one set, or `null` if they can't make one. It spares magical
 * reagents where it can, and otherwise takes as many different ones as it can.
 */
export function takeSet(stacks: readonly Stack[], circle: number): number[] | null {
  const piles = stacks.map((stack) => ({ ...stack, taken: 0 }));
  for (let count = 0; count < SET_SIZE; count++) {
    const usable = piles.filter(
      (pile) => pile.taken < pile.quantity && (pile.magical || count >= magicalNeeded(circle)),
    );
    const [pile] = usable.toSorted((a, b) => Number(a.magical) - Number(b.magical) || a.taken - b.taken);
    if (!pile) return null;
    pile.taken++;
  }
  return piles.map(({ taken }) => taken);
}
