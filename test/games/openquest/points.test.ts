import { expect, test } from "vitest";
import { PERCENTILE_GRADES } from "../../../src/dice/percentile";
import { costsPoints } from "../../../src/games/openquest/casting/sorcery-test";
import { HOUR } from "../../../src/games/openquest/durations";
import { fadedPoints, fateOf, recovery, strainOf } from "../../../src/games/openquest/points/rules";
import { shareOut } from "../../../src/games/openquest/spells/prices";
import { lashOutCost } from "../../../src/games/openquest/talismans/contents";
import { between, holds } from "../../support/property";

test("Bob and Rob may split the cost, so long as each pays for one whole spell", () => {
  const spells = ["Bob", "Rob", "Rob"].map((payer) => ({ payer, cost: 4 }));
  const costs = (points) => shareOut(spells, points)?.map(({ cost }) => cost);
  expect([0, 2, 4, 5, -1].map(costs)).toEqual([[4, 4, 4], [6, 4, 2], [8, 4, 0], undefined, undefined]);
  expect(shareOut(spells.toReversed(), -3)?.map(({ cost }) => cost)).toEqual([4, 1, 7]);
});

test("a success and a fumble pay", () => {
  expect(PERCENTILE_GRADES.filter(costsPoints)).toEqual(["success", "fumble"]);
});

test("the last point risks a swoon, and one more risks death", () => {
  expect([strainOf(5, 4), strainOf(5, 5), strainOf(5, 6), strainOf(0, 1), strainOf(0, 0)]).toEqual([
    null,
    "last",
    "over",
    "over",
    null,
  ]);
  expect([fateOf("last", true), fateOf("last", false)]).toEqual(["steady", "unconscious"]);
  expect([fateOf("over", true), fateOf("over", false)]).toEqual(["unconscious", "dead"]);
});

test("the Laser Stick is full again after one day", () => {
  expect(recovery({ value: 0, max: 5 }, 5)).toBe(5);
});

test("a day never takes points away, or passes the maximum", () => {
  holds([between(0, 30), between(0, 20), between(0, 9)], (value, max, rate) => {
    expect(value + recovery({ value, max }, rate)).toBe(Math.max(value, Math.min(max, value + rate)));
  });
});

test("sickly Bob loses one surplus point an hour", () => {
  expect([0.9, 1, 2.5, 5, 9].map((hours) => fadedPoints(5, (hours - 1) * HOUR, 1))).toEqual([0, 1, 2, 5, 5]);
  expect([2, 3, 6].map((hours) => fadedPoints(5, (hours - 3) * HOUR, 3))).toEqual([0, 1, 2]);
});

test("a spell that lashes out takes what its item lacks, or fizzles", () => {
  expect([
    lashOutCost({ value: 5, max: 5 }, 0),
    lashOutCost({ value: 2, max: 5 }, 3),
    lashOutCost({ value: 2, max: 5 }, 2),
  ]).toEqual([0, 3, null]);
});
