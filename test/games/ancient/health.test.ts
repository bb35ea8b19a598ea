import fc from "fast-check";
import { expect, test } from "vitest";
import { HARMS, healed, soaksWithStamina, wound, woundPenalty, woundsOf } from "../../../src/games/ancient/health.ts";
import { between, holds } from "../../support/property.ts";

const whole = { value: 7, max: 7, lethal: 0, aggravated: 0 };

test("only the worst wound penalty applies, and extra levels come first", () => {
  expect([7, 6, 5, 4, 3, 2, 1, 0].map((value) => woundPenalty({ value, max: 7 }))).toEqual([0, 0, 1, 1, 2, 2, 5, 5]);
  expect([10, 6, 5].map((value) => woundPenalty({ value, max: 10 }))).toEqual([0, 0, 1]);
  expect(woundPenalty({ value: 3, max: 3 })).toBe(0);
});

test("only lethal or aggravated damage beyond the last level is fatal", () => {
  expect(
    [wound(whole, 7, "lethal"), wound(whole, 8, "lethal"), wound(whole, 20, "bashing")].map(({ isFatal }) => isFatal),
  ).toEqual([false, true, false]);
});

test("healing takes the lightest wounds first, and stops at what it can't close", () => {
  const hurt = { value: 2, max: 7, lethal: 2, aggravated: 1 };
  expect(woundsOf(healed(hurt, 3, "lethal"))).toEqual({ bashing: 0, lethal: 1, aggravated: 1 });
  expect(healed(hurt, 9, "lethal").value).toBe(6);
});

test("the mundane soak only bashing damage with Stamina", () => {
  expect(HARMS.map((kind) => soaksWithStamina("mundane", kind))).toEqual([true, false, false]);
  expect(soaksWithStamina("magical", "aggravated")).toBe(true);
});

test("wounds always account for the levels lost, and can all be healed", () => {
  holds([fc.array(fc.tuple(between(0, 4), fc.constantFrom(...HARMS)))], (blows) => {
    const health = blows.reduce((now, [levels, kind]) => wound(now, levels, kind).after, whole);
    const { bashing, lethal, aggravated } = woundsOf(health);
    expect(bashing + lethal + aggravated).toBe(
      Math.min(
        7,
        blows.reduce((sum, [levels]) => sum + levels, 0),
      ),
    );
    expect(healed(health, Infinity, "aggravated")).toEqual(whole);
  });
});
