// Text, "Basic Rolls": one pool against another. A step may throw either pool, or both.
import { type Faces, margin, shortfall } from "../../../dice";
import type { Throw } from "../../../engine";
import type { Opening } from "./opening";
import { type Side, sizeOf } from "./side";

export interface Contest {
  opening: Opening;
  /** `undefined` while the roll waits for an answer. */
  opposition: Side | undefined;
  /** How many dice this step throws for the roller, and for the opposition. */
  counts: readonly [number, number];
}

/** The roller's victories, the opposition's as a negative number, or a word for a step that compares nothing. */
export type ContestVerdict = number | string;

/**
 * Our ruling: a pool under 1 rolls one die, and the other side gains the shortfall. `favour` is what the GM adds to
 * the roller's pool. Dice that have fallen can't be taken away, so below 0 it goes to the opposition.
 */
export function contestOf(opening: Opening, opposition: Side | undefined, favour = 0): Contest {
  const unthrown = opening.faces.length > 0 ? 0 : Math.max(1, sizeOf(opening.side));
  if (!opposition) return { opening, opposition, counts: [unthrown, 0] };
  const own = unthrown + shortfall(sizeOf(opposition)) + Math.max(0, favour);
  const opposing = Math.max(1, sizeOf(opposition)) + opening.handicap + Math.max(0, -favour);
  const secret = opposition.secret || opening.hidesHandicap === true;
  return { opening, opposition: { ...opposition, secret }, counts: [own, opposing] };
}

/** One throw of several pools. Those with no dice are left out. */
export function poolDice(counts: readonly number[], sides: number, hidden: boolean): Throw | undefined {
  const groups = counts.filter((count) => count > 0).map((count) => ({ count, sides }));
  return groups.length > 0 ? { dice: { groups, bonus: 0 }, rollClass: "VictoryRoll", hidden } : undefined;
}

export function contestDice({ opening, opposition, counts }: Contest): Throw | undefined {
  const isHidden = (opening.side.secret && counts[0] > 0) || opposition?.secret === true;
  return poolDice(counts, opening.sides, isHidden);
}

/** All the faces of each side, with any that an earlier step threw. */
export function contestFaces({ opening, counts }: Contest, faces: Faces): [own: number[], opposing: number[]] {
  const own = counts[0] > 0 ? faces[0] : undefined;
  const opposing = counts[1] > 0 ? faces.at(-1) : undefined;
  return [[...opening.faces, ...(own ?? [])], [...(opposing ?? [])]];
}

export function judgeContest(contest: Contest, faces: Faces): ContestVerdict {
  return contest.opposition ? margin(...contestFaces(contest, faces)) : "thrown";
}
