import { rankOf, type Tier } from "../scores";

export const MEANS = ["assistance", "power", "infrastructure", "artifact", "bargain", "initiation", "other"];

/** Text, "Spells": before any Means. */
export const BASE_DIFFICULTY = 9;

export interface Caster {
  tier: Tier;
  essence: number;
  /** What their initiation's source can grant: 0 to 3. */
  initiation: number;
  /** Their rating in the Ability that they use. */
  rating: number;
}

/** Text, "Means": what they take off. None counts twice, and together they are capped at Essence. */
export function reduction({ tier, essence, initiation }: Caster, means: readonly string[]): number {
  // Our ruling: an initiation is a Means, limited to what its source can grant.
  const worth = (each: string): number => Math.min(rankOf(tier), each === "initiation" ? initiation : Infinity);
  return Math.min(
    essence,
    [...new Set(means)].reduce((sum, each) => sum + worth(each), 0),
  );
}

/** What is added to the base difficulty, by reason. `gate` is the Circle of a gate roll. */
export function adjustments(caster: Caster, means: readonly string[], gate = 0): Record<string, number> {
  return {
    means: 0 - reduction(caster, means),
    // Text, "Ability Rating": an Ability at 0 adds 3.
    untrained: caster.rating > 0 ? 0 : 3,
    // Text, "Sorcerous Workings": each Circle above the sorcerer's tier adds 4.
    reach: 4 * Math.max(0, gate - rankOf(caster.tier)),
  };
}
