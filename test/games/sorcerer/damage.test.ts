import fc from "fast-check";
import { expect, it } from "vitest";
import { penaltiesOf } from "../../../src/games/sorcerer/harm/rules.ts";
import { afterRest } from "../../../src/games/sorcerer/rest/rest.ts";
import { HOUSE_DEFAULTS, usualFists } from "../../../src/games/sorcerer/setting/house-values.ts";
import { needsWillRoll, severityAt } from "../../../src/games/sorcerer/wounds.ts";
import { between, holds } from "../../support/property.ts";

function hit(name, victories, { armour = "none", converts = 0, power = 0, locks = false } = {}) {
  const row = HOUSE_DEFAULTS.damage.find((each) => each.name === name);
  return Object.values(penaltiesOf({ victories, row, power, locks }, armour, converts, usualFists()));
}

it.each([
  ["Fists", [3, 1]],
  ["Edged", [3, 3]],
  ["Small handgun", [6, 3]],
  ["Large handgun", [6, 6]],
  ["Rifle", [9, 6]],
  ["Special, non-lethal", [11, 3]],
  ["Special, lethal", [11, 8]],
])("%s with 3 victories and Power 5 gives %j", (name, expected) => {
  expect(hit(name, 3, { power: 5 })).toEqual(expected);
});

it("Kevlar turns bullets into fists, and nothing else", () => {
  expect(hit("Rifle", 3, { armour: "kevlar" })).toEqual([3, 1]);
  expect(hit("Edged", 3, { armour: "kevlar" })).toEqual([3, 3]);
});

it("fists can't hurt heavy armour, except with a joint lock", () => {
  expect(hit("Fists", 3, { armour: "heavy" })).toEqual([0, 0]);
  expect(hit("Fists", 3, { armour: "heavy", locks: true })).toEqual([3, 1]);
});

it("Armor converts only as many victories as its Power, and never Special Damage", () => {
  expect(hit("Large handgun", 5, { converts: 3 })).toEqual([4 + 3, 4 + 1]);
  expect(hit("Special, lethal", 1, { converts: 9, power: 2 })).toEqual([4, 3]);
});

it("no victories do no harm, and protection never adds any", () => {
  const names = fc.constantFrom(...HOUSE_DEFAULTS.damage.map(({ name }) => name));
  holds(
    [names, between(0, 12), fc.constantFrom("none", "kevlar", "heavy"), between(0, 8)],
    (name, count, armour, converts) => {
      const [bare, covered] = [hit(name, count), hit(name, count, { armour, converts })];
      covered.forEach((each, track) => expect(each).toBeLessThanOrEqual(bare[track]));
      expect(hit(name, 0, { power: 4 })).toEqual([0, 0]);
    },
  );
});

it("weighs penalties against Stamina", () => {
  const severities = [0, 3, 4, 6, 7, 12, 13].map((penalties) => severityAt(penalties, 3));
  expect(severities).toEqual(["unhurt", "stings", "hurts", "hurts", "helpless", "helpless", "dying"]);
});

it("calls for the Will roll when damage empties a pool, up to twice Stamina", () => {
  expect([3, 4, 6, 7].map((penalties) => needsWillRoll(4, penalties, 3))).toEqual([false, true, true, false]);
  expect(needsWillRoll(0, 2, 3)).toBe(false);
});

it("rounds down at rest", () => {
  expect([0, 1, 5, 6].map(afterRest)).toEqual([0, 0, 2, 3]);
});
