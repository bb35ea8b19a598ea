import { compare, type Comparison, margin } from "../../../dice";
import type { DieView, Result } from "../../../engine";
import { SorceriesRoll } from "../../../foundry";
import { markedPool, victoriesResult } from "../pools/views";

/** One pool, or two that are compared, as in `5d10 + 3d10`. */
export class VictoryRoll extends SorceriesRoll {
  /** `undefined` until two pools have been rolled. */
  get comparison(): Comparison | undefined {
    const [a, b] = this.faces;
    return a?.length && b?.length ? compare(a, b) : undefined;
  }

  protected override judgement(): { theme: string; result: Result; dice: DieView[] } | undefined {
    const [a = [], b = []] = this.faces;
    if (!this.comparison) return undefined;
    const sides = this.dice[0]?.faces ?? 0;
    return {
      theme: "sorcerer",
      result: victoriesResult(margin(a, b), this.comparison.total),
      dice: [...markedPool(a, b, sides), ...markedPool(b, a, sides)],
    };
  }
}
