import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import {
  ABILITIES,
  demonFaults,
  fatiguePenalty,
  quickScores,
  waningOf,
} from "../../../src/games/sorcerer/demons/rules.ts";
import { situationDice } from "../../../src/games/sorcerer/harm/rules.ts";
import { pointsToSpend, startingHumanity } from "../../../src/games/sorcerer/growth/rules.ts";
import { between, holds } from "../../support/property.ts";

it("the quick method always builds a legal demon", () => {
  holds([between(1, 27)], (count) => {
    expect(demonFaults(quickScores(count), count)).toEqual([]);
  });
});

it("names each rule that a demon breaks", () => {
  expect(demonFaults({ stamina: 5, will: 5, lore: 2, power: 5 }, 2)).toEqual(["will"]);
  expect(demonFaults({ stamina: 2, will: 4, lore: 4, power: 3 }, 3)).toEqual(["will", "power", "abilities"]);
});

it("fatigue costs a die for each use past Stamina", () => {
  expect([3, 4, 5].map((uses) => fatiguePenalty(uses, 3))).toEqual([0, 1, 2]);
});

it.each([
  [{}, false, false],
  [{ fed: false }, true, true],
  [{ fed: false, pact: true }, false, false],
  [{ bound: false }, false, true],
  [{ hostless: true }, false, true],
  [{ bound: false, origin: "immanent" }, false, false],
  [{ bound: false, origin: "undead", hasToken: true }, false, false],
  [{ bound: false, origin: "undead" }, false, true],
])("a demon that is %j starves: %s, and fades: %s", (state, starves, fades) => {
  const usual = { origin: "demon", bound: true, fed: true, pact: false, hostless: false, hasToken: false };
  expect(waningOf({ ...usual, ...state })).toEqual({ starves, fades });
});

it("starts Humanity at the higher of Stamina and Will, less what is traded", () => {
  expect([startingHumanity(5, 3), startingHumanity(2, 4), startingHumanity(2, 4, 1)]).toEqual([5, 4, 3]);
  expect([pointsToSpend(0, false), pointsToSpend(2, true)]).toEqual([10, 13]);
});

it("gives a weapon a die where it is at its best", () => {
  const cases = ["sword duel", "heavy battle", "dagger close", "dagger surprise", "heavy surprise", "sword battle"];
  expect(cases.map((each) => situationDice(...each.split(" ")))).toEqual([1, 1, 1, 1, 0, 0]);
});

it("has all 27 abilities in the compendium, under the ids that the builder looks up", () => {
  const items = parse(readFileSync(new URL("../../../packs/sorcerer/abilities/demons.yml", import.meta.url), "utf8"));
  expect(items).toHaveLength(27);
  expect(items.map(({ _id, system }) => [_id, system.effect])).toEqual(ABILITIES.map((id) => [id.padEnd(16, "0"), id]));
});
