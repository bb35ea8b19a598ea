import { type Dice, type DiceGroup, odds } from "../../../dice";
import type { Speed } from "../turns/rules";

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

/** `ready`: the spell is prepared, and has not been cast since. */
export function mannerOf({ mana, ready, careful }: { mana: number; ready: boolean; careful: boolean }): Manner {
  if (mana < 1) return "dry";
  if (ready) return "prepared";
  return careful ? "careful" : "rushed";
}

/** Text, "Casting Spells": 1 Mana, and an Intellect save each for rushing and for overcharging. */
export function casting(manner: Manner, extraMana: number): Casting {
  if (manner === "dry") return { mana: 0, speed: "full", risks: [], certainCatastrophe: true };
  return {
    mana: 1 + extraMana,
    speed: manner === "careful" ? "full" : "quick",
    risks: RISKS.filter((risk) => (risk === "rushing" ? manner === "rushed" : extraMana > 0)),
    certainCatastrophe: false,
  };
}

export function catastropheChance({ risks, certainCatastrophe }: Casting, intellect: number): number {
  return certainCatastrophe ? 1 : 1 - odds.save(intellect) ** risks.length;
}

const SIZES = [4, 6, 8, 10, 12];

/** Text, "Overcharging": each extra Mana moves the dice up a size; past d12, it adds a die. */
export function overcharge(dice: Dice, extraMana: number): Dice {
  const bump = ({ count, sides }: DiceGroup): DiceGroup => {
    const larger = SIZES.filter((size) => size > sides).slice(0, extraMana);
    return { count: count + extraMana - larger.length, sides: larger.at(-1) ?? sides };
  };
  return { ...dice, groups: dice.groups.map(bump) };
}
