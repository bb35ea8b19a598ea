import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { odds, opposedSave, save } from "../../src/dice";
import { between, holds, share } from "../support/property";

const attempt = fc.record({ face: between(1, 20), score: between(0, 25) });

describe("save", () => {
  test.each([
    [11, 12, true],
    [12, 12, true],
    [13, 12, false],
    [20, 20, true],
    [1, 0, false],
  ])("%i against %i is %s", (face, score, passed) => {
    expect(save(face, score)).toBe(passed);
  });

  test("each point of score is 5%, from none to all", () => {
    holds([between(-5, 30)], (score) => {
      expect(odds.save(score)).toBeCloseTo(Math.min(1, Math.max(0, score * 0.05)), 12);
    });
  });
});

describe("opposed save", () => {
  test.each([
    ["the higher success wins", [9, 10], [4, 18], "a"],
    ["a low success beats a high failure", [19, 10], [2, 5], "b"],
    ["two failures give nobody their way", [11, 10], [20, 18], null],
    ["nor do two successes on one number", [7, 10], [7, 18], null],
    ["the same number wins if only one side passes with it", [12, 12], [12, 11], "a"],
  ] as const)("%s", (_rule, a, b, winner) => {
    expect(opposedSave({ face: a[0], score: a[1] }, { face: b[0], score: b[1] })).toBe(winner);
  });

  test("is the same from either side, and is never won by a failure", () => {
    holds([attempt, attempt], (a, b) => {
      const winner = opposedSave(a, b);
      expect(opposedSave(b, a)).toBe(winner && (winner === "a" ? "b" : "a"));
      const won = winner && { a, b }[winner];
      expect(won === null || won.face <= won.score).toBe(true);
    });
  });

  test("10 against 10 is worked out by hand", () => {
    // Nobody: both fail in 100 of 400, and tie in 10 more.
    expect(odds.opposedSave(10, 10)).toEqual({ a: 145 / 400, b: 145 / 400, nobody: 110 / 400 });
  });

  test("the odds against a fallen die average to the odds beforehand", () => {
    holds([between(0, 22), between(0, 22)], (mine, theirs) => {
      const each = Array.from({ length: 20 }, (_, index) => odds.beatSave(mine, { face: index + 1, score: theirs }));
      const wins = share([20, 20], ([a = 0, b = 0]) => a <= mine && (b > theirs || a > b));
      expect(each.reduce((sum, chance) => sum + chance) / 20).toBeCloseTo(wins, 12);
      expect(odds.opposedSave(mine, theirs).a).toBeCloseTo(wins, 12);
    });
  });
});
