/** One side of an opposed save. */
export interface SaveAttempt {
  face: number;
  score: number;
}

export const SAVE_DIE = 20;

/** Whether a d20 face passes a roll-under save. A face equal to the score passes. */
export function save(face: number, score: number): boolean {
  return face <= score;
}

/** Who rolled highest without failing, or `null` if both fail or both pass on the same face. */
export function opposedSave(a: SaveAttempt, b: SaveAttempt): "a" | "b" | null {
  const lead = standing(a) - standing(b);
  if (lead === 0) return null;
  return lead > 0 ? "a" : "b";
}

function standing({ face, score }: SaveAttempt): number {
  return save(face, score) ? face : 0;
}
