/** From best to worst. */
export const PERCENTILE_GRADES = ["critical", "success", "failure", "fumble"] as const;
export type PercentileGrade = (typeof PERCENTILE_GRADES)[number];

/** A d100 that has fallen, and how it was judged. */
export interface Graded {
  face: number;
  grade: PercentileGrade;
}

export const PERCENTILE_DIE = 100;
const FACES = Array.from({ length: PERCENTILE_DIE }, (_, index) => index + 1);

export function heldSkill(skill: number): number {
  return Math.min(Math.max(skill, 0), PERCENTILE_DIE);
}

/** At or under the skill succeeds. Doubles, 100 among them, make it a critical or a fumble. */
export function percentile(face: number, skill: number): PercentileGrade {
  const isDouble = face % 11 === 0 || face === PERCENTILE_DIE;
  if (face <= skill) return isDouble ? "critical" : "success";
  return isDouble ? "fumble" : "failure";
}

export function passes(grade: PercentileGrade): boolean {
  return grade === "critical" || grade === "success";
}

/** Higher is better: the grade, then the higher face among passes and the lower among the rest. */
function standing({ face, grade }: Graded): number {
  return (passes(grade) ? face : -face) - PERCENTILE_GRADES.indexOf(grade) * 1000;
}

/** The die that counts, when advantage has thrown more than one. */
export function bestOf(faces: readonly number[], skill: number): Graded {
  return faces
    .map((face) => ({ face, grade: percentile(face, skill) }))
    .reduce((best, each) => (standing(each) > standing(best) ? each : best));
}

/** Who wins an opposed test, or `null` if both fumble or they tie. */
export function opposedPercentile(a: Graded, b: Graded): "a" | "b" | null {
  const lead = standing(a) - standing(b);
  if (lead === 0 || (a.grade === "fumble" && b.grade === "fumble")) return null;
  return lead > 0 ? "a" : "b";
}

/** The exact chance that the die which counts is one that `holds`: by default, a pass. */
export function percentileChance(
  skill: number,
  advantage = false,
  holds = ({ grade }: Graded): boolean => passes(grade),
): number {
  const worstFirst = FACES.map((face) => bestOf([face], skill)).toSorted((a, b) => standing(a) - standing(b));
  // Of the 10,000 pairs, 2k + 1 have as their better die the one with k worse than it.
  const pairsWith = (worse: number): number => (advantage ? 2 * worse + 1 : PERCENTILE_DIE);
  const ways = worstFirst.reduce((sum, each, worse) => sum + (holds(each) ? pairsWith(worse) : 0), 0);
  return ways / PERCENTILE_DIE ** 2;
}
