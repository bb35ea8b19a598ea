import type { Result } from "../../core/chat/story";
import { dieView, type DieView } from "../../core/rolls/die";
import { SorceriesRoll } from "../../core/rolls/roll";
import type { Throw } from "../../core/rolls/throw";
import { compare, type Comparison, highestFirst, margin } from "../../dice/victories";
import { say } from "./words";

/** One pool, or two that are compared, as in `5d10 + 3d10`. */
export class VictoryRoll extends SorceriesRoll {
  static of(counts: readonly number[], sides: number, hidden: boolean): Throw | undefined {
    const groups = counts.filter((count) => count > 0).map((count) => ({ count, sides }));
    return groups.length > 0 ? { dice: { groups, bonus: 0 }, type: VictoryRoll, hidden } : undefined;
  }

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
      result: marginResult(margin(a, b), this.comparison.total),
      dice: [...markedPool(a, b, sides), ...markedPool(b, a, sides)],
    };
  }
}

/** A pool from the highest die down, with its ties struck and its victories marked. */
export function markedPool(own: readonly number[], other: readonly number[] | undefined, sides: number): DieView[] {
  const { winner, victories = 0, ties = 0 } = other ? compare(own, other) : {};
  return highestFirst(own).map((face, place) => {
    if (place < ties) return dieView(sides, face, "struck");
    return dieView(sides, face, winner === "a" && place < ties + victories ? "counted" : undefined);
  });
}

export function marginResult(lead: number, total: boolean, name?: string): Result {
  if (lead === 0) return { text: say("results.tie"), tone: "plain" };
  const won = say(total ? "results.total" : "results.plain", {
    victories: say("results.victories", { count: Math.abs(lead) }),
  });
  return {
    text: say("results.for", { won, name: name ?? say(lead > 0 ? "results.roller" : "results.opposition") }),
    tone: lead > 0 ? "good" : "bad",
  };
}
