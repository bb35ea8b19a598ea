import * as v from "valibot";
import type { Result } from "../../core/chat/story";
import { type DieView, dieView } from "../../core/rolls/die";
import { SorceriesRoll } from "../../core/rolls/roll";
import { successes, type SuccessRules, worth } from "../../dice/successes";
import { say } from "./words";

/** The successes of a roll, or `BOTCH`. As a number, a GM can overrule it either way. */
export type Score = number;
export const BOTCH = -1;

const Rules = v.object({
  difficulty: v.optional(v.number()),
  onesCancel: v.optional(v.boolean()),
  doubleTens: v.optional(v.boolean()),
});

/** A pool of d10, counted against `options.difficulty`, with `options.onesCancel` and `options.doubleTens`. */
export class SuccessRoll extends SorceriesRoll {
  get successes(): { net: number; botch: boolean } {
    return successes(this.faces.flat(), v.parse(Rules, this.options));
  }

  protected override judgement(): { theme: string; result: Result; dice: DieView[] } {
    const { net, botch } = this.successes;
    const dice = markedDice(this.faces.flat(), v.parse(Rules, this.options));
    return { theme: "ancient", result: resultOf(botch ? BOTCH : net), dice };
  }
}

export function netOf(score: Score): number {
  return Math.max(0, score);
}

export function resultOf(score: Score): Result {
  const key = score < 0 ? "botch" : Math.min(score, 2);
  return { text: say(`results.${key}`, { score }), tone: netOf(score) > 0 ? "good" : "bad" };
}

/** Highest first. The successes are ticked, and the 1s that cancel them crossed. */
export function markedDice(faces: readonly number[], rules: SuccessRules): DieView[] {
  const marks = ["failed", undefined, "counted", "counted"] as const;
  return faces.toSorted((a, b) => b - a).map((face) => dieView(10, face, marks[worth(face, rules) + 1]));
}
