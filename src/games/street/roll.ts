import type { Result } from "../../core/chat/story";
import type { Mark } from "../../core/rolls/die";
import { SorceriesRoll } from "../../core/rolls/roll";
import type { Throw } from "../../core/rolls/throw";
import { dice } from "../../dice/formula";
import { save, SAVE_DIE } from "../../dice/save";
import type { SaveVerdict } from "./rules/abilities";
import { say } from "./words";

/** A d20 that must not roll over `options.score`. */
export class SaveRoll extends SorceriesRoll {
  static against(score: number): Throw {
    return { dice: dice(1, SAVE_DIE), type: SaveRoll, options: { score } };
  }

  /** `undefined` until it has been rolled against a score. */
  get success(): boolean | undefined {
    const score = "score" in this.options ? this.options.score : undefined;
    return typeof score === "number" && this._evaluated ? save(Number(this.total), score) : undefined;
  }

  protected override judgement(): { theme: string; result: Result; mark: Mark } | undefined {
    if (this.success === undefined) return undefined;
    return { theme: "street", ...saveResult(this.success ? "success" : "failure") };
  }
}

export function saveResult(verdict: SaveVerdict): { result: Result; mark: Mark } {
  const text = say(`verdicts.${verdict}`);
  return verdict === "success"
    ? { result: { text, tone: "good" }, mark: "counted" }
    : { result: { text, tone: "bad" }, mark: "failed" };
}
