import { expect, test } from "vitest";
import { odds, twoDice } from "../../src/dice/index.ts";
import { TWO_DICE_GRADES } from "../../src/dice/two-dice.ts";
import { between, holds, share } from "../support/property.ts";

test("the grades change at 4 under, at the DC and at 5 over", () => {
  const grades = [-4, -3, -1, 0, 4, 5].map((margin) => twoDice([3, 4], 2, 9 - margin).grade);
  expect(grades).toEqual(["failure", "partial", "partial", "success", "success", "strong"]);
});

test("Snake Eyes and Double 6s leave the grade alone, and other doubles are nothing", () => {
  expect(twoDice([1, 1], 7, 4)).toEqual({ total: 9, grade: "strong", extreme: "bane" });
  expect(twoDice([6, 6], 0, 18)).toEqual({ total: 12, grade: "failure", extreme: "boon" });
  expect(
    [
      [3, 3],
      [1, 6],
      [6, 5],
    ].map((faces) => twoDice(faces, 0, 9).extreme),
  ).toEqual([null, null, null]);
});

test("anything but two d6 and two numbers is refused", () => {
  for (const faces of [[], [3], [1, 2, 3], [0, 4], [7, 1], [2.5, 1]])
    expect(() => twoDice(faces, 0, 9)).toThrow(/two faces/);
  expect(() => twoDice([1, 2], NaN, 9)).toThrow(RangeError);
});

test("the odds are those of every throw", () => {
  holds(
    [between(-15, 15), between(0, 20)],
    (modifier, other) => {
      for (const grade of TWO_DICE_GRADES) {
        const alone = share([6, 6], (faces) => twoDice(faces, modifier, other).grade === grade);
        const opposed = share([6, 6, 6, 6], ([a, b, c, d]) => twoDice([a, b], modifier, c + d + other).grade === grade);
        expect(odds.twoDiceGrades(modifier, other)[grade]).toBeCloseTo(alone, 12);
        expect(odds.opposedTwoDiceGrades(modifier, other)[grade]).toBeCloseTo(opposed, 12);
      }
    },
    60,
  );
});
