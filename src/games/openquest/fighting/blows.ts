// A blow has three steps: `attack`, then `strike` for its damage, then `defend`. Ward comes ahead of the last.
import * as v from "valibot";
import { type Dice, parseDice, passes, type PercentileGrade } from "../../../dice";
import { type CardContent, type Guarded, PendingCondition } from "../../../engine";
import { chanceOf, type JudgedTest, type SkillTest, testContent } from "../skills/rolling";
import { localize, refuse } from "../strings";

/** A `sure` blow can't be avoided, except by Ward. */
export const Blow = v.object({
  style: v.picklist(["close", "ranged", "sure"]),
  critical: v.boolean(),
  thrown: v.optional(v.boolean()),
  /** What it brings if it wounds. */
  conditions: v.optional(v.array(PendingCondition)),
});
export type Blow = v.InferOutput<typeof Blow>;

export function weaponDice(formula: string): Dice {
  return parseDice(formula) ?? refuse("badDice", { formula });
}

/** Our ruling: a defence that passes stops a blow, but only a critical stops a critical. */
export function stopsBlow({ critical }: Pick<Blow, "critical">, defence: PercentileGrade): boolean {
  return critical ? defence === "critical" : passes(defence);
}

export function chanceToStop(blow: Pick<Blow, "critical">, test: SkillTest): number {
  return chanceOf(test, (grade) => stopsBlow(blow, grade));
}

export function defenceContent(defence: string, blow: Pick<Blow, "critical">, step: JudgedTest): Guarded<CardContent> {
  const line = localize(stopsBlow(blow, step.verdict) ? "actions.defend.stopped" : "actions.defend.lands");
  return { ...testContent(step), title: localize(`defences.${defence}`), lines: [line] };
}
