/** Text, "Reagents and Circles": reagents are used three at a time. */
export const SET_SIZE = 3;

/** Text, "Optional Content on how to design reagents": what a d100 must reach for the player to choose each of a reagent's concepts. */
export const CONCEPT_TARGETS = { first: 50, second: 75, third: 90 };

export const CONCEPTS = ["first", "second", "third"] as const;

export interface Stack {
  /** Stacks of one name are one reagent. */
  name: string;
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

/** How many of their reagents could go into this many sets, none of which may have two alike. */
export function usableIn(stacks: readonly Stack[], sets: number): number {
  const totals = new Map<string, number>();
  for (const { name, quantity } of stacks) totals.set(name, (totals.get(name) ?? 0) + quantity);
  return [...totals.values()].reduce((sum, total) => sum + Math.min(total, sets), 0);
}

export interface SetTerms {
  /** The Circle of the Working that it is for, or 0 if it only pays for a roll. */
  circle: number;
  /** How many of it should be magical, if that can be had. */
  magical?: number;
  /** Every stack gives one before any gives a second. */
  usesEach?: boolean;
}

/**
 * How many to take from each stack for one set, or `null` if they can't make one. It spares magical reagents where
 * it can. Text, "Sorcerous Workings": a Working's three are separate reagents.
 */
export function takeSet(
  stacks: readonly Stack[],
  { circle, magical = 0, usesEach = false }: SetTerms,
): number[] | null {
  const piles = stacks.map((stack) => ({ ...stack, taken: 0 }));
  const isRepeat = ({ name }: Stack): boolean => piles.some((pile) => pile.name === name && pile.taken > 0);
  for (let count = 0; count < SET_SIZE; count++) {
    const isNeeded = count < magicalNeeded(circle);
    const usable = piles.filter(
      (pile) => pile.taken < pile.quantity && (pile.magical || !isNeeded) && (circle === 0 || !isRepeat(pile)),
    );
    const misfit = (pile: Stack): number => Number(pile.magical !== count < magical);
    const [pile] = usable.toSorted(
      (a, b) =>
        (usesEach ? a.taken - b.taken : 0) || misfit(a) - misfit(b) || a.taken - b.taken || b.quantity - a.quantity,
    );
    if (!pile) return null;
    pile.taken++;
  }
  return piles.map(({ taken }) => taken);
}
