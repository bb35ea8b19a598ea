export const SCORES = ["stamina", "will", "lore"] as const;
export const QUARTERS = ["price", "lore", "kicker", "cover"] as const;
const STARTING_POINTS = 10;
/** A score above this has two descriptors. */
export const PLAIN_SCORE = 5;

/** Each point of Humanity that is traded away buys one more point, and so does accepting a cap. */
export function pointsToSpend(traded: number, capped: boolean): number {
  return STARTING_POINTS + traded + Number(capped);
}

export function startingHumanity(stamina: number, will: number, traded = 0): number {
  return Math.max(0, Math.max(stamina, will) - traded);
}
