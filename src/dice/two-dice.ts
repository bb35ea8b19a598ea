import { fits } from "./formula";

export const TWO_DICE_GRADES = ["strong", "success", "partial", "failure"] as const;
export type TwoDiceGrade = (typeof TWO_DICE_GRADES)[number];
export type Extreme = "boon" | "bane" | null;

/** `margin` is how far a total is above what it had to meet. */
export function gradeOf(margin: number): TwoDiceGrade {
  if (margin >= 0) return margin >= 5 ? "strong" : "success";
  return margin >= -3 ? "partial" : "failure";
}

/** Double 6s bring a boon and Snake Eyes a bane, whatever the grade. */
export function extremeOf([first, second]: readonly number[]): Extreme {
  if (first !== second) return null;
  if (first === 6) return "boon";
  return first === 1 ? "bane" : null;
}

/** Judges 2d6 plus a modifier against a Difficulty Class. */
export function twoDice(
  faces: readonly number[],
  modifier: number,
  dc: number,
): { total: number; grade: TwoDiceGrade; extreme: Extreme } {
  if (!fits([faces], [{ count: 2, sides: 6 }]) || !Number.isFinite(modifier) || !Number.isFinite(dc)) {
    throw new RangeError("twoDice takes two faces from 1 to 6, a modifier and a DC.");
  }
  const total = faces.reduce((sum, face) => sum + face, modifier);
  return { total, grade: gradeOf(total - dc), extreme: extremeOf(faces) };
}

const PAIRS = Array.from({ length: 36 }, (_, index) => 2 + (index % 6) + Math.floor(index / 6));
const LEADS = PAIRS.flatMap((mine) => PAIRS.map((theirs) => mine - theirs));

function shares(margins: readonly number[], shift: number): Record<TwoDiceGrade, number> {
  const share = (grade: TwoDiceGrade): number =>
    margins.filter((margin) => gradeOf(margin + shift) === grade).length / margins.length;
  return { strong: share("strong"), success: share("success"), partial: share("partial"), failure: share("failure") };
}

/** The chance of each grade against a DC. */
export function twoDiceGrades(modifier: number, dc: number): Record<TwoDiceGrade, number> {
  return shares(PAIRS, modifier - dc);
}

/** The chance of each grade for the acting side, when the other side's roll is the DC. */
export function opposedTwoDiceGrades(modifier: number, against: number): Record<TwoDiceGrade, number> {
  return shares(LEADS, modifier - against);
}
