export const ATTRIBUTES = ["resourcefulness", "audacity", "nerve", "legend", "iq"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The rolls that an Item or an Affinity can bear on. */
export const APPLIES_TO = ["any", ...ATTRIBUTES] as const;

/** What a roll can be for, where a condition may single that out. */
export type Purpose = "attacks" | "defence" | "casting" | "resisting";

/** By the move: what the roll of whoever makes it is for, and what an opponent's answer is. */
export const PURPOSES: Record<string, { acting: Purpose; answering?: Purpose }> = {
  cuff: { acting: "attacks", answering: "defence" },
  grapple: { acting: "attacks", answering: "defence" },
  cast: { acting: "casting" },
  dazzle: { acting: "casting", answering: "resisting" },
  resist: { acting: "resisting" },
};

/** Text, "DC Table". */
export const DCS = [4, 6, 9, 12, 15, 18];

export const ADVANTAGE_CAP = 8;

/** Nerve and Ineffable Quality can be lost, so they have a maximum. */
export function isPool(attribute: Attribute): attribute is "nerve" | "iq" {
  return attribute === "nerve" || attribute === "iq";
}

/**
 * Text, "Imposing Advantages and Disadvantages": each is worth 2, they cancel, and they stop at 8. Our ruling counts
 * `aids`, which is what Items and Affinities add, inside the same cap.
 */
export function netAdvantage(advantages: number, disadvantages: number, aids = 0): number {
  return Math.max(-ADVANTAGE_CAP, Math.min(ADVANTAGE_CAP, 2 * (advantages - disadvantages) + aids));
}

/** What an Attribute adds. Text, "Ineffable Quality": it rolls at its maximum. Our ruling: Nerve rolls as it stands. */
export function rolledScore(attribute: Attribute, { value, max = value }: { value: number; max?: number }): number {
  return attribute === "iq" ? max : value;
}
