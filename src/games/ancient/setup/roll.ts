import * as v from "valibot";
import { successes } from "../../../dice";
import type { DieView, Result } from "../../../engine";
import { SorceriesRoll } from "../../../foundry";
import { markedDice, scoreOf, scoreResult } from "../pools/throwing";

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
    const rules = v.parse(Rules, this.options);
    return { theme: "ancient", result: scoreResult(scoreOf(this.faces, rules)), dice: markedDice(this.faces, rules) };
  }
}
