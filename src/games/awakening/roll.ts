import type { Result } from "../../core/chat/story";
import { SorceriesRoll } from "../../core/rolls/roll";
import { type TwoDiceGrade, gradeOf } from "../../dice/two-dice";
import { say } from "./words";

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

const TONES = { strong: "good", success: "good", partial: "plain", failure: "bad" } as const;

export function gradeResult(grade: TwoDiceGrade): Result {
  return { text: say(`grades.${grade}`), tone: TONES[grade] };
}
