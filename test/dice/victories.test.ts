import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { odds, victories } from "../../src/dice/index.ts";
import { beatFaces } from "../../src/dice/pool-odds.ts";
import { compare, evenOut, margin } from "../../src/dice/victories.ts";
import { between, everyThrow, holds, share } from "../support/property.ts";

const pool = fc.array(between(1, 10), { minLength: 1, maxLength: 12 });
const sum = (chances: number[]) => chances.reduce((a, b) => a + b);

describe("victories", () => {
  it.each([
    [[8, 8, 8], [8, 6, 4], "a", 2],
    [[8, 7, 6, 1], [8, 5, 5, 2], "a", 2],
    [[10, 10, 8, 7, 7, 5], [10, 5, 5, 5], "a", 4],
    [[9, 9, 6, 6, 5], [9, 9, 6, 6, 4], "a", 1],
    [[9, 5], [2, 5, 9], "b", 1],
    [[3, 7], [7, 3], null, 0],
  ])("%j against %j goes to %s with %i", (a, b, winner, count) => {
    expect(victories(a, b)).toEqual({ winner, victories: count });
  });

  it("is total only if every one of the winner's dice counts", () => {
    expect(compare([8, 7], Array(10).fill(5))).toMatchObject({ victories: 2, total: true });
    expect(compare([8, 8, 8], [8, 6, 4]).total).toBe(false);
    expect(compare([8, 4], [6]).total).toBe(false);
  });

  it("doesn't care about sides or order, and one more die never hurts", () => {
    holds([pool, pool, between(1, 10)], (a, b, extra) => {
      expect(margin(a.toReversed(), b) + margin(b, a)).toBe(0);
      if (margin(a, b) >= 0) expect(margin([...a, extra], b)).toBeGreaterThan(0);
    });
  });

  it("refuses too many dice, and faces that no die has", () => {
    expect(() => victories(Array(101).fill(1), [1])).toThrow(/at most 100/);
    expect(() => victories([0], [1])).toThrow(/face/);
  });

  it("gives a pool under 1 one die, and its opponent the shortfall", () => {
    expect([evenOut(0, 3), evenOut(-2, 4), evenOut(0, -1), evenOut(2, 5)]).toEqual([
      [1, 4],
      [1, 7],
      [3, 2],
      [2, 5],
    ]);
  });
});

describe("the odds of opposed pools", () => {
  it("match every throw, counted one by one", () => {
    holds(
      [between(1, 4), between(1, 3), between(1, 4)],
      (dice, against, faces) => {
        const leads = everyThrow(Array(dice + against).fill(faces)).map((all) =>
          margin(all.slice(0, dice), all.slice(dice)),
        );
        const of = (passes: (lead: number) => boolean) => leads.filter(passes).length / leads.length;
        const { win, lose, tie } = odds.opposedPools({ dice, against, faces });
        expect(win).toHaveLength(dice + 1);
        win.forEach((chance, k) =>
          expect(chance).toBeCloseTo(
            of((lead) => k > 0 && lead === k),
            12,
          ),
        );
        expect(lose).toBeCloseTo(
          of((lead) => lead < 0),
          12,
        );
        expect(tie).toBeCloseTo(
          of((lead) => lead === 0),
          12,
        );
      },
      60,
    );
  });

  it("add up to 1 and mirror each other, up to the largest pools", () => {
    for (const [dice, against] of [
      [20, 20],
      [7, 13],
      [100, 100],
      [1, 100],
    ]) {
      const { win, lose, tie } = odds.opposedPools({ dice, against, faces: 10 });
      expect(sum(win) + lose + tie).toBeCloseTo(1, 10);
      expect(sum(odds.opposedPools({ dice: against, against: dice }).win)).toBeCloseTo(lose, 10);
    }
  });

  it("treat a pool under 1 as the table does", () => {
    expect(odds.opposedPools({ dice: -1, against: 3 })).toEqual(odds.opposedPools({ dice: 1, against: 5 }));
  });

  it.each([{ dice: 101 }, { against: 101 }, { dice: 2.5 }, { dice: NaN }, { faces: 0 }])("refuse %j", (bad) => {
    expect(() => odds.opposedPools({ dice: 3, against: 3, faces: 10, ...bad })).toThrow(RangeError);
  });

  it("are exact against dice that have fallen", () => {
    holds([between(1, 4), fc.array(between(1, 4), { minLength: 1, maxLength: 5 })], (dice, fallen) => {
      const counted = share(Array(dice).fill(4), (faces) => margin(faces, fallen) > 0);
      expect(beatFaces(dice, fallen, 4)).toBeCloseTo(counted, 12);
    });
  });
});
