// Working out a pool of d10 and its difficulty.
import * as v from "valibot";
import { threshold } from "../../../dice";
import type { Row } from "../../../engine";
import type { Character } from "../characters";
import { woundPenalty } from "../health";
import type { Ability } from "../scores";
import { localize } from "../strings";

const Sum = v.record(v.string(), v.number());
/** Numbers to add up, by their names under `names` in `lang/`. */
export type Sum = v.InferOutput<typeof Sum>;

export const Pool = v.object({
  dice: v.number(),
  difficulty: v.number(),
  onesCancel: v.boolean(),
  doubleTens: v.boolean(),
  diceFrom: Sum,
  difficultyFrom: Sum,
});
export type Pool = v.InferOutput<typeof Pool>;

export const USUAL_DIFFICULTY = 6;

function totalOf(sum: Sum): number {
  return Math.round(Object.values(sum).reduce((total, each) => total + each, 0));
}

function withoutZeros(sum: Sum): Sum {
  return Object.fromEntries(Object.entries(sum).filter(([, each]) => each !== 0));
}

/** Our ruling for damage and soak: no wounds, no modifiers, and 1s do nothing. */
export function barePool(diceFrom: Sum, difficultyFrom: Sum = { base: USUAL_DIFFICULTY }): Pool {
  return {
    dice: Math.max(0, totalOf(diceFrom)),
    difficulty: totalOf(difficultyFrom),
    onesCancel: false,
    doubleTens: false,
    diceFrom: withoutZeros(diceFrom),
    difficultyFrom: withoutZeros(difficultyFrom),
  };
}

/**
 * Something that a character tries. Text, "Ability Rating": the Ability's own rules for 1s and 10s apply, and so do
 * modifiers to all rolls. Our ruling: wounds take dice, but never the last.
 */
export function poolOf({ system }: Character, diceFrom: Sum, difficultyFrom: Sum, ability?: Ability): Pool {
  const pool = barePool(
    { ...diceFrom, wounds: -woundPenalty(system.health), general: system.modifiers.dice },
    { ...difficultyFrom, general: system.modifiers.difficulty },
  );
  const { steady = false, doubled = false } = ability ? system.abilities[ability] : {};
  return { ...pool, dice: Math.max(1, pool.dice), onesCancel: !steady, doubleTens: doubled };
}

function spelledOut(sum: Sum): string {
  const terms = Object.entries(sum).map(
    ([key, each]) => `${each < 0 ? "−" : "+"} ${localize(`names.${key}`)} ${Math.abs(each)}`,
  );
  return terms.join(" ").replace(/^\+ /, "");
}

/** Where its dice and its difficulty come from. */
export function poolRows({ dice, difficulty, diceFrom, difficultyFrom }: Pool): Row[] {
  const { face, toll } = threshold(difficulty);
  return [
    { label: localize("pool.dice", { dice }), text: spelledOut(diceFrom) },
    { label: localize(toll ? "pool.overNine" : "pool.difficulty", { face, toll }), text: spelledOut(difficultyFrom) },
  ];
}
