import { gradeOf, type TwoDiceGrade } from "../../../dice";
import type { Result } from "../../../engine";
import { SorceriesRoll } from "../../../foundry";
import { gradeResult } from "../rolling/rolls";

/** 2d6 plus an Attribute, against `options.dc` if that is known. */
export class AttributeRoll extends SorceriesRoll {
  /** `undefined` until it has been rolled against a DC. */
  get grade(): TwoDiceGrade | undefined {
    const dc = "dc" in this.options ? this.options.dc : undefined;
    return typeof dc === "number" && this._evaluated ? gradeOf(Number(this.total) - dc) : undefined;
  }

  protected override judgement(): { theme: string; result: Result } | undefined {
    return this.grade && { theme: "awakening", result: gradeResult(this.grade) };
  }
}
