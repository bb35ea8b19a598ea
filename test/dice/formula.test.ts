import fc from "fast-check";
import { expect, test } from "vitest";
import { dice, fits, formatDice, parseDice, total } from "../../src/dice/formula";
import { sum } from "../../src/dice/odds";
import { between, holds, share } from "../support/property";

const smallDice = fc.record({
  groups: fc.array(fc.record({ count: between(1, 2), sides: between(1, 6) }), { minLength: 1, maxLength: 2 }),
  bonus: between(-9, 9),
});

test.each([
  ["2d6", "2d6"],
  [" D8 + 1 ", "1d8 + 1"],
  ["1d6+1d4-1", "1d6 + 1d4 - 1"],
  ["3 + 1d4", "1d4 + 3"],
  ["100d6", "100d6"],
  ["2d6−1", "2d6 - 1"],
  ["2d6 – 1", "2d6 - 1"],
])("%j reads as %s", (typed, formula) => {
  expect(formatDice(parseDice(typed)!)).toBe(formula);
});

test.each([
  "",
  "7",
  "d",
  "0d6",
  "1d0",
  "101d6",
  "60d6+41d4",
  "1d6-1d4",
  "1d6*2",
  "1d6 1",
  "1d6+",
  "2,5d6",
  "@hp",
  "1d6x",
])("%j is not dice", (typed) => {
  expect(parseDice(typed)).toBeNull();
});

test("whatever is written can be read back", () => {
  holds([smallDice], (written) => {
    expect(parseDice(formatDice(written))).toEqual(written);
  });
});

test("faces fit only the dice that could show them", () => {
  const { groups } = dice(2, 6);
  expect(fits([[1, 6]], groups)).toBe(true);
  for (const faces of [[], [[1]], [[1, 7]], [[0, 1]], [[1, 2.5]], [[1, 2, 3]], [[1, 2], [3]]]) {
    expect(fits(faces, groups)).toBe(false);
  }
});

test("the spread of a sum agrees with counting every throw", () => {
  holds(
    [smallDice],
    (thrown) => {
      const sides = thrown.groups.flatMap((group) => Array<number>(group.count).fill(group.sides));
      const { lowest, chances } = sum(thrown);
      for (const [index, chance] of chances.entries()) {
        const counted = share(sides, (faces) => total([faces], thrown.bonus) === lowest + index);
        expect(chance).toBeCloseTo(counted, 12);
      }
      expect(chances.reduce((all, chance) => all + chance)).toBeCloseTo(1, 12);
    },
    60,
  );
});
