import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { odds, successes } from "../../src/dice/index.ts";
import { extendedCurve } from "../../src/dice/successes.ts";
import { between, everyThrow, holds, share } from "../support/property.ts";

const rules = fc.record({ difficulty: between(0, 13), onesCancel: fc.boolean(), doubleTens: fc.boolean() });
const d10s = (count) => Array.from({ length: count }, () => 10);

describe("successes", () => {
  test.each([
    [[6, 5, 10], {}, 2, false],
    [[9, 9, 1], { difficulty: 9 }, 1, false],
    [[9, 1, 1], { difficulty: 9 }, 0, false],
    [[8, 1], { difficulty: 9 }, 0, true],
    [[8, 2], { difficulty: 9 }, 0, false],
    [[9, 1, 1], { difficulty: 9, onesCancel: false }, 1, false],
    [[8, 1], { difficulty: 9, onesCancel: false }, 0, true],
    [[10, 9, 1], { difficulty: 9, doubleTens: true }, 2, false],
    [[2, 3], { difficulty: 1 }, 1, false],
    [[9, 9, 9, 10], { difficulty: 12 }, 1, false],
    [[9, 1], { difficulty: 17 }, 0, false],
    [[], {}, 0, false],
  ])("%j with %j is %i, botch %s", (faces, given, net, botch) => {
    expect(successes(faces, given)).toEqual({ net, botch });
  });

  test("bad input is refused by name", () => {
    expect(() => successes([11])).toThrow(/face.*11/);
    expect(() => successes([5], { difficulty: 6.5 })).toThrow(/difficulty/);
    expect(() => successes(d10s(101))).toThrow(/dice.*100/);
    expect(() => odds.successPool({ dice: 101 })).toThrow(/dice.*100/);
    expect(() => odds.extended({ dice: 5, rolls: 201, goal: 5 })).toThrow(/rolls.*200/);
  });
});

describe("odds", () => {
  test("a pool's odds are those of every throw", () => {
    const check = (dice, given) => {
      const results = everyThrow(d10s(dice)).map((faces) => successes(faces, given));
      const part = (passes) => results.filter(passes).length / results.length;
      const { botch, net } = odds.successPool({ dice, ...given });
      expect(botch).toBeCloseTo(
        part((each) => each.botch),
        12,
      );
      net.forEach((chance, k) =>
        expect(chance).toBeCloseTo(
          part((each) => !each.botch && each.net === k),
          12,
        ),
      );
    };
    holds([between(0, 3), rules], check, 80);
  });

  test("they sum to 1 at any size", () => {
    const check = (dice, given) => {
      const { botch, net } = odds.successPool({ dice, ...given });
      expect(net.reduce((sum, each) => sum + each, botch)).toBeCloseTo(1, 10);
      expect(Math.min(...net)).toBeGreaterThanOrEqual(0);
    };
    holds([between(0, 100), rules], check, 60);
  });

  test("an extended roll's odds are those of playing out every throw", () => {
    const check = ([dice, rolls], given, goal, botchEnds, least) => {
      const reaches = (faces) => {
        let total = 0;
        for (let made = 0; made < rolls && (total < goal || made < least); made++) {
          const { net, botch } = successes(faces.slice(made * dice, (made + 1) * dice), given);
          if (botch && botchEnds) return false;
          total += net;
        }
        return total >= goal && rolls >= least;
      };
      const roll = { dice, rolls, goal, botchEnds, ...given };
      const chance = least ? extendedCurve(roll, least).at(-1) : odds.extended(roll);
      expect(chance).toBeCloseTo(share(d10s(dice * rolls), reaches), 12);
    };
    const sizes = fc.constantFrom([1, 3], [2, 2], [3, 1], [2, 0]);
    holds([sizes, rules, between(0, 5), fc.boolean(), between(0, 2)], check, 60);
  });

  test("a goal beyond all the dice is impossible", () => {
    expect(odds.extended({ dice: 100, rolls: 200, goal: 1e9 })).toBe(0);
  });
});
