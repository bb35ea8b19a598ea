import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dice, formatDice } from "../../../src/dice/formula";
import { casting, catastropheChance, mannerOf, overcharge } from "../../../src/games/street/casting/rules";
import { between, holds, share } from "../../support/property";

describe("casting", () => {
  test.each([
    [{ mana: 3, ready: true, careful: false }, "prepared"],
    [{ mana: 1, ready: true, careful: true }, "prepared"],
    [{ mana: 3, ready: false, careful: true }, "careful"],
    [{ mana: 3, ready: false, careful: false }, "rushed"],
    [{ mana: 0, ready: true, careful: true }, "dry"],
  ])("%j is %s", (state, manner) => {
    expect(mannerOf(state)).toBe(manner);
  });

  test.each([
    ["prepared", 0, 1, "quick", []],
    ["careful", 0, 1, "full", []],
    ["rushed", 0, 1, "quick", ["rushing"]],
    ["prepared", 2, 3, "quick", ["overcharging"]],
    ["rushed", 1, 2, "quick", ["rushing", "overcharging"]],
  ] as const)("%s with %i extra takes %i Mana and a %s action, and risks %j", (manner, extra, mana, speed, risks) => {
    expect(casting(manner, extra)).toEqual({ mana, speed, risks, certainCatastrophe: false });
  });

  test("without Mana it is a full action and a sure catastrophe", () => {
    expect(casting("dry", 0)).toMatchObject({ mana: 0, speed: "full" });
    expect(catastropheChance(casting("dry", 0), 20)).toBe(1);
  });

  test("the chance of a catastrophe is that of failing any of its saves", () => {
    holds(
      [fc.constantFrom("prepared", "careful", "rushed" as const), between(0, 3), between(0, 22)],
      (manner, extra, intellect) => {
        const terms = casting(manner, extra);
        const failed = share(
          terms.risks.map(() => 20),
          (faces) => faces.some((face) => face > intellect),
        );
        expect(catastropheChance(terms, intellect)).toBeCloseTo(failed, 12);
      },
    );
  });
});

describe("overcharging", () => {
  test.each([
    [dice(1, 4), 0, "1d4"],
    [dice(1, 4), 1, "1d6"],
    [dice(1, 4), 4, "1d12"],
    [dice(1, 4), 5, "2d12"],
    [dice(2, 10, 1), 3, "4d12 + 1"],
    [dice(1, 20), 1, "2d20"],
  ])("%j with %i extra Mana is %s", (base, extra, formula) => {
    expect(formatDice(overcharge(base, extra))).toBe(formula);
  });

  test("Mana spent at once buys the same as Mana spent one by one, and always buys something", () => {
    holds([between(1, 4), between(2, 20), between(0, 8)], (count, sides, extra) => {
      const [before, after] = [overcharge(dice(count, sides), extra), overcharge(dice(count, sides), extra + 1)];
      expect(overcharge(before, 1)).toEqual(after);
      const best = ({ groups: [group] }: typeof before) => group!.count * group!.sides;
      expect(best(after)).toBeGreaterThan(best(before));
    });
  });
});
