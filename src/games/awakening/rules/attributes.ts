export const ATTRIBUTES = ["resourcefulness", "audacity", "nerve", "legend", "iq"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The top of the scale, for Attributes and for Knowledge. */
export const HIGHEST = 7;
export const DCS = [4, 6, 9, 12, 15, 18];
export const EDGE_CAP = 8;
export const XP_PER_POINT = 2;

/** Nerve and Ineffable Quality can be lost, so they have a maximum. */
export function isPool(attribute: Attribute): attribute is "nerve" | "iq" {
  return attribute === "nerve" || attribute === "iq";
}

/** Advantages and Disadvantages are worth 2 each and cancel. Items and Affinities count inside the same cap. */
export function edge(advantages: number, disadvantages: number, others = 0): number {
  return Math.max(-EDGE_CAP, Math.min(EDGE_CAP, 2 * (advantages - disadvantages) + others));
}

/** What an Attribute adds. IQ rolls at its maximum, and Nerve as it stands. */
export function rolledScore(attribute: Attribute, { value, max = value }: { value: number; max?: number }): number {
  return attribute === "iq" ? max : value;
}

/** Exhaustion has already lowered Nerve, so it doesn't count again on a Nerve roll. */
export function weariness(attribute: Attribute | "knowledge", exhaustion: number): number {
  return attribute === "nerve" ? 0 : 0 - exhaustion;
}

export function pointsIn(points: readonly string[], attribute: Attribute): number {
  return points.filter((each) => each === attribute).length;
}

export function startingScore(attribute: Attribute, points: readonly string[], hasMagic = true): number {
  const isBlank = attribute === "legend" || (attribute === "iq" && !hasMagic);
  return (isBlank ? 0 : 1) + pointsIn(points, attribute);
}

/** A Neonate has no Knowledge, and may not stack points. */
export function allowance(knowledge?: number): { points: number; stack: number } {
  return knowledge === undefined ? { points: 3, stack: 1 } : { points: 2 * knowledge, stack: HIGHEST };
}

export const QUESTIONS = ["present", "channelled", "discovery", "success", "loss", "creative"] as const;

/** The XP that is carried into the next Chapter. Below zero, the points cost more than there is. */
export function xpLeft(carried: number, yeses: number, points: number): number {
  return carried + yeses - XP_PER_POINT * points;
}
