import fc from "fast-check";
import { expect, test } from "vitest";
import { adjustments, MEANS, reduction } from "../../../src/games/ancient/pools/difficulty.ts";
import { counterEffect } from "../../../src/games/ancient/resisting/rules.ts";
import { ABILITIES, essenceOf, freeBlessing, rankOf, TIERS } from "../../../src/games/ancient/scores.ts";
import { aspectsIn, minutesOf, rowFor } from "../../../src/games/ancient/spells/aspects.ts";
import { largestGroup, successesNeeded, targetNumber } from "../../../src/games/ancient/spells/rules.ts";
import { between, holds } from "../../support/property.ts";

const caster = (tier, more = {}) => ({ tier, essence: 5, initiation: 0, rating: 3, ...more });

test("there are thirty different Abilities", () => {
  expect(new Set(ABILITIES).size).toBe(30);
});

test("another power stat counts as half, and at least 1", () => {
  expect([0, 1, 5, 8].map((powerStat) => essenceOf({ essence: 3, powerStat }))).toEqual([3, 1, 2, 4]);
});

test("a Means is worth 1, 2 or 3 by tier, and none counts twice", () => {
  expect(TIERS.map((tier) => reduction(caster(tier), ["bargain", "bargain"]))).toEqual([1, 2, 3]);
  expect(reduction(caster("celestial"), ["bargain", "artifact"])).toBe(4);
  expect(reduction(caster("solaroid"), ["bargain", "artifact"])).toBe(5);
});

test("an initiation is limited by its source and by the tier", () => {
  expect(reduction(caster("solaroid", { initiation: 1 }), ["initiation"])).toBe(1);
  expect(reduction(caster("terrestrial", { initiation: 3 }), ["initiation"])).toBe(1);
  expect(reduction(caster("solaroid"), ["initiation"])).toBe(0);
});

test("Means never take off more than Essence", () => {
  holds([fc.constantFrom(...TIERS), between(1, 10), fc.subarray(MEANS)], (tier, essence, means) => {
    expect(reduction(caster(tier, { essence, initiation: 3 }), means)).toBe(
      Math.min(essence, rankOf(tier) * means.length),
    );
  });
});

test("Ability 0 adds 3, and each Circle above the tier adds 4", () => {
  expect(adjustments(caster("solaroid", { rating: 0 }), []).untrained).toBe(3);
  const reach = (tier) => [0, 2, 3].map((gate) => adjustments(caster(tier), [], gate).reach);
  expect(TIERS.map(reach)).toEqual([
    [0, 4, 8],
    [0, 0, 4],
    [0, 0, 0],
  ]);
});

test("Celestials, Solars and Infernals are blessed for free", () => {
  const who = [
    ["terrestrial", "dragonBlooded"],
    ["celestial", "lunar"],
    ["solaroid", "solar"],
    ["solaroid", "infernal"],
  ];
  expect(who.map(([tier, kind]) => freeBlessing({ tier, kind }))).toEqual([0, 1, 2, 3]);
});

test("each Circle has its target number and its scope", () => {
  const circles = [0, 1, 2, 3];
  expect(circles.map(targetNumber)).toEqual([0, 10, 20, 40]);
  expect(circles.map(successesNeeded)).toEqual([1, 10, 20, 40]);
  expect(circles.map(largestGroup)).toEqual([0, 2, 4, 5]);
});

test("successes buy the best row that they can pay for", () => {
  const rows = [4, 2].map((level) => ({ aspect: "Duration", level, effect: "hours", amount: level }));
  expect([1, 2, 3, 6].map((spent) => rowFor(rows, "Duration", spent)?.level)).toEqual([undefined, 2, 2, 4]);
  expect(minutesOf([rows[1], { effect: "days", amount: 1 }])).toBe(26 * 60);
});

test.each([
  ["wears down a spell being shaped", { state: "shaping" }, 3, 3, false],
  ["loses it with its last success", { state: "shaping" }, 9, 4, true],
  ["leaves a boosted one to be made up", { state: "shaping", circle: 1, successes: 11 }, 3, 3, false],
  ["breaks a pre-cast one below its target", { state: "held", circle: 1, successes: 11 }, 2, 2, true],
  ["does nothing to an indefinite one on a tie", { committed: 1 }, 4, 0, false],
  ["breaks an indefinite one with more", { committed: 1 }, 5, 0, true],
  ["adds up against Telekinesis", { grip: true, circle: 1 }, 3, 3, false],
  ["breaks Telekinesis at no successes", { grip: true }, 4, 4, true],
  ["does nothing with no successes", { state: "shaping", successes: 0 }, 0, 0, false],
])("countermagic %s", (_name, spell, net, lost, broken) => {
  const usual = { state: "running", circle: 0, successes: 4, committed: 0, grip: false };
  expect(counterEffect({ ...usual, ...spell }, net)).toEqual({ lost, broken });
});

test("letter case and spacing don't split an aspect", () => {
  const rows = ["Warding circle", "Range", "warding  Circle"].map((aspect, level) => ({ aspect, level }));
  expect(aspectsIn(rows)).toHaveLength(2);
  expect(rowFor(rows, "Warding circle", 2)).toBe(rows[2]);
});
