import fc from "fast-check";
import { expect, test } from "vitest";
import { odds, opposedPercentile, percentile } from "../../src/dice";
import { bestOf, PERCENTILE_GRADES, passes } from "../../src/dice/percentile";
import { between, holds, share } from "../support/property";

test.each([
  [50, 50, "success"],
  [51, 50, "failure"],
  [1, 50, "success"],
  [10, 50, "success"],
  [44, 50, "critical"],
  [55, 55, "critical"],
  [55, 54, "fumble"],
  [100, 99, "fumble"],
  [100, 100, "critical"],
  [100, 140, "critical"],
  [1, 0, "failure"],
  [11, -20, "fumble"],
])("%i against %i is a %s", (face, skill, grade) => {
  expect(percentile(face, skill)).toBe(grade);
});

test.each([
  ["a critical beats a higher success", [11, 50], [49, 50], "a"],
  ["the higher success wins", [12, 90], [13, 20], "b"],
  ["any success beats a failure", [1, 5], [61, 60], "a"],
  ["the lower failure wins", [61, 60], [70, 60], "a"],
  ["a failure beats a fumble", [66, 10], [98, 10], "b"],
  ["two fumbles get nothing", [66, 10], [99, 10], null],
  ["nor does a tie", [30, 40], [30, 70], null],
])("%s", (_rule, [faceA, skillA], [faceB, skillB], winner) => {
  expect(opposedPercentile(bestOf([faceA], skillA), bestOf([faceB], skillB))).toBe(winner);
});

test("advantage keeps the better grade, in either order", () => {
  holds([between(1, 100), between(1, 100), between(0, 100)], (a, b, skill) => {
    const best = Math.min(...[a, b].map((face) => PERCENTILE_GRADES.indexOf(percentile(face, skill))));
    expect(bestOf([a, b], skill).grade).toBe(PERCENTILE_GRADES[best]);
    expect(bestOf([b, a], skill)).toEqual(bestOf([a, b], skill));
  });
});

test("the odds of each grade match a count of every throw", () => {
  const check = (skill, advantage, grade) => {
    const counted = share(advantage ? [100, 100] : [100], (faces) => bestOf(faces, skill).grade === grade);
    expect(odds.percentile(skill, advantage, (each) => each.grade === grade)).toBeCloseTo(counted, 12);
  };
  holds([between(-10, 110), fc.boolean(), fc.constantFrom(...PERCENTILE_GRADES)], check, 40);
});

test("by default, the odds are those of passing", () => {
  expect([-5, 37, 130].map((skill) => odds.percentile(skill))).toEqual([0, 0.37, 1]);
  expect(odds.percentile(50, true)).toBe(0.75);
  expect(PERCENTILE_GRADES.filter(passes)).toEqual(["critical", "success"]);
});
