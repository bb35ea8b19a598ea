import type { Attribute } from "../rolling/attributes";

/** The top of the scale, for Attributes and for Knowledge (Text, "Attribute Scale"). */
export const HIGHEST_SCORE = 7;

export const XP_PER_POINT = 2;

/** Text, "Neonate Progression and Attributes": what is asked at Chapter End. */
export const QUESTIONS = ["present", "channelled", "discovery", "success", "loss", "creative"] as const;

export function pointsIn(points: readonly string[], attribute: Attribute): number {
  return points.filter((each) => each === attribute).length;
}

/** Text, "Assigning Starting Attribute Points": Legend starts at 0 and the rest at 1. Our ruling: no magic, no IQ. */
export function startingScore(attribute: Attribute, points: readonly string[], hasMagic = true): number {
  const isBlank = attribute === "legend" || (attribute === "iq" && !hasMagic);
  return (isBlank ? 0 : 1) + pointsIn(points, attribute);
}

/**
 * The points to start with, and how many may go in one Attribute. A Neonate, who has no Knowledge, puts 3 in different
 * ones. Text, "The Basic / Sidekick Character Sheet": a Sidekick has 2 for each level of Knowledge.
 */
export function allowance(knowledge?: number): { points: number; stack: number } {
  return knowledge === undefined ? { points: 3, stack: 1 } : { points: 2 * knowledge, stack: HIGHEST_SCORE };
}

/** Our ruling: each yes is 1 XP, and what is left carries over. Below zero, the points cost more than there is. */
export function xpLeft(carried: number, yeses: number, points: number): number {
  return carried + yeses - XP_PER_POINT * points;
}

/** Text, "Choosing NPCs and Items": the most Meaningful NPCs or Items that a new character has. */
export function mostMeanings(type: string, isSidekick: boolean): number {
  if (isSidekick) return 1;
  return type === "awakeningBond" ? 3 : 2;
}
