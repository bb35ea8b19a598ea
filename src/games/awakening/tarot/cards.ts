// A card is a string: "major-17", "cups-3", "swords-14". One that lies reversed ends in "r".
import type { Dice, Faces } from "../../../dice";

const SUITS = ["wands", "cups", "swords", "pentacles"];

/** The whole deck, upright and in order. */
export const CARDS = [
  ...Array.from({ length: 22 }, (_, number) => `major-${number}`),
  ...SUITS.flatMap((suit) => Array.from({ length: 14 }, (_, index) => `${suit}-${index + 1}`)),
];

export function upright(card: string): string {
  return card.replace(/r$/, "");
}

export function isReversed(card: string): boolean {
  return card.endsWith("r");
}

export function isCard(card: string): boolean {
  return CARDS.includes(upright(card));
}

/** Whether one card is there twice, either way up. */
export function hasTwins(cards: readonly string[]): boolean {
  const laid = cards.filter(Boolean).map(upright);
  return new Set(laid).size < laid.length;
}

export function partsOf(card: string): { suit: string; rank: number } {
  const [suit = "", rank] = upright(card).split("-");
  return { suit, rank: Number(rank) };
}

export function isMajor(card: string): boolean {
  return partsOf(card).suit === "major";
}

/** Text, "Mechanic: Situations": the suit says which kind it is. Cups and the Major Arcana are Plots. */
export function situationOf(card: string): string {
  const bySuit: Record<string, string> = { pentacles: "quest", swords: "ambush", wands: "encounter" };
  return bySuit[partsOf(card).suit] ?? "plot";
}

/** One die for each card that is wanted, as large as the deck then is. Its upper half turns the card over. */
export function dealingDice(left: number, wanted: number, reversals: boolean): Dice {
  const sides = (taken: number): number => (left - taken) * (reversals ? 2 : 1);
  return { groups: Array.from({ length: wanted }, (_, taken) => ({ count: 1, sides: sides(taken) })), bonus: 0 };
}

/** The cards that `dealingDice` picks. */
export function deal(left: readonly string[], faces: Faces): string[] {
  const deck = [...left];
  return faces.flat().map((face) => {
    const way = face > deck.length ? "r" : "";
    return deck.splice((face - 1) % deck.length, 1).join("") + way;
  });
}

/** Text, "Character Creation": how many cards each part of the spread takes. */
export const SPREAD = { past: 3, present: 3, turn: 1 } as const;
export type Part = keyof typeof SPREAD;
export const PARTS = ["past", "present", "turn"] as const;

/** One part's share of a list that follows the whole spread. */
export function partOfSpread<Each>(part: Part, spread: readonly Each[]): Each[] {
  const start = 3 * PARTS.indexOf(part);
  return spread.slice(start, start + SPREAD[part]);
}
