import { bestOf, type PercentileGrade } from "../../../dice";
import type { DieView, Result } from "../../../engine";
import { SorceriesRoll } from "../../../foundry";
import { gradeResult, testDieViews } from "../skills/rolling";

/** A d100 that must not roll over `options.skill`. Of several, the best counts. */
export class PercentileRoll extends SorceriesRoll {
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
    return grade && { theme: "openquest", result: gradeResult(grade), dice: testDieViews(this.faces.flat(), skill) };
  }
}
