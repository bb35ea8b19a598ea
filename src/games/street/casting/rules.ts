import { dice, type Dice, type DiceGroup, odds } from "../../../dice";
import type { Speed } from "../turns/rules";

/** Text, "Maleficence": what it costs, and what it deals. */
export const MALEFICENCE = { mana: 1, dice: dice(2, 6) };

export const MANNERS = ["prepared", "careful", "rushed", "dry"] as const;
/** How a spell is cast. `dry` is without Mana. */
export type Manner = (typeof MANNERS)[number];
export const RISKS = ["rushing", "overcharging"] as const;
/** A reason for an Intellect save. */
export type Risk = (typeof RISKS)[number];

export interface Casting {
  mana: number;
  speed: Speed;
  /** One Intellect save each, in this order, until one fails. */
  risks: Risk[];
  certainCatastrophe: boolean;
}

/**
 * Text, "Prepared Casting": a spell is `ready` from being prepared until it is cast, and spontaneous otherwise.
 * Our ruling: only a mage who has no Mana casts without it.
 */
export function mannerOf({ mana, ready, careful }: { mana: number; ready: boolean; careful: boolean }): Manner {
  if (mana < 1) return "dry";
  if (ready) return "prepared";
  return careful ? "careful" : "rushed";
}

/**
 * Text, "Casting Spells": a cast costs 1 Mana. Without Mana, it takes a full action and is sure to go wrong.
 * Our ruling: a rushed cast is quick, and rushing and overcharging each call for their own Intellect save.
 */
export function casting(manner: Manner, extraMana: number): Casting {
  if (manner === "dry") return { mana: 0, speed: "full", risks: [], certainCatastrophe: true };
  const risks: Risk[] = [];
  if (manner === "rushed") risks.push("rushing");
  if (extraMana > 0) risks.push("overcharging");
  return { mana: 1 + extraMana, speed: manner === "careful" ? "full" : "quick", risks, certainCatastrophe: false };
}

export function catastropheChance({ risks, certainCatastrophe }: Casting, intellect: number): number {
  return certainCatastrophe ? 1 : 1 - odds.save(intellect) ** risks.length;
}

const SIZES = [4, 6, 8, 10, 12];

/** Text, "Overcharging": a step up for each extra Mana. Our ruling: that is a size of die, or past d12 one more die. */
export function overcharge(usual: Dice, extraMana: number): Dice {
  const bump = ({ count, sides }: DiceGroup): DiceGroup => {
    const larger = SIZES.filter((size) => size > sides).slice(0, extraMana);
    return { count: count + extraMana - larger.length, sides: larger.at(-1) ?? sides };
  };
  return { ...usual, groups: usual.groups.map(bump) };
}
