import { save } from "../../../dice";
import type { Mark, Result } from "../../../engine";
import { SorceriesRoll } from "../../../foundry";
import { saveResult } from "../saves/saving";

/** A d20 that must not roll over `options.score`. */
export class SaveRoll extends SorceriesRoll {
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
