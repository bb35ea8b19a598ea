/** The parts of a sorcerer's diagram, clockwise from the top. */
export const QUARTERS = ["price", "lore", "kicker", "cover"] as const;

export function quarterAt({ x, y }: { x: number; y: number }): (typeof QUARTERS)[number] {
  if (Math.abs(x - 50) > Math.abs(y - 50)) return x > 50 ? "lore" : "cover";
  return y < 50 ? "price" : "kicker";
}

/** Text, "Character Creation": a score above this has two descriptors. */
export const PLAIN_SCORE = 5;

const STARTING_POINTS = 10;

/** Our ruling: each point of Humanity that is traded away buys one more point, and so does accepting a cap. */
export function pointsToSpend(traded: number, capped: boolean): number {
  return STARTING_POINTS + traded + Number(capped);
}

/** Text, "Character Creation": the higher of Stamina and Will. */
export function startingHumanity(stamina: number, will: number, traded = 0): number {
  return Math.max(0, Math.max(stamina, will) - traded);
}
