import type { Result } from "../../core/chat/story";
import { type DieView, dieView } from "../../core/rolls/die";
import { SorceriesRoll } from "../../core/rolls/roll";
import type { Throw } from "../../core/rolls/throw";
import { dice } from "../../dice/formula";
import { bestOf, type PercentileGrade, passes, PERCENTILE_DIE } from "../../dice/percentile";
import { say } from "./words";

/** A d100 that must not roll over `options.skill`. Of several, the best counts. */
export class PercentileRoll extends SorceriesRoll {
  static against(skill: number, advantage: boolean): Throw {
    return { dice: dice(advantage ? 2 : 1, PERCENTILE_DIE), type: PercentileRoll, options: { skill } };
  }

  get skill(): number | undefined {
    return "skill" in this.options && typeof this.options.skill === "number" ? this.options.skill : undefined;
  }

  /** `undefined` until it has been rolled against a skill. */
  get grade(): PercentileGrade | undefined {
    const faces = this.faces.flat();
    return this.skill === undefined || faces.length === 0 ? undefined : bestOf(faces, this.skill).grade;
  }

  protected override judgement(): { theme: string; result: Result; dice: DieView[] } | undefined {
    const { grade, skill = 0 } = this;
    return grade && { theme: "openquest", result: gradeResult(grade), dice: testDice(this.faces.flat(), skill) };
  }
}

export function gradeResult(grade: PercentileGrade): Result {
  return { text: say(`grades.${grade}`), tone: passes(grade) ? "good" : "bad" };
}

/** The die that counts, then any that advantage set aside. */
export function testDice(faces: readonly number[], skill: number): DieView[] {
  const { face, grade } = bestOf(faces, skill);
  const rest = faces.toSpliced(faces.indexOf(face), 1).map((each) => dieView(PERCENTILE_DIE, each, "struck"));
  return [dieView(PERCENTILE_DIE, face, passes(grade) ? "counted" : "failed"), ...rest];
}
