// The worked examples of the game's text.
import { expect, test } from "vitest";
import { gradeOf, twoDice } from "../../../src/dice/two-dice.ts";
import { allowance, startingScore, xpLeft } from "../../../src/games/awakening/growth/rules.ts";
import { fateOf, injuryOf, regained, usualHealth } from "../../../src/games/awakening/harm/rules.ts";
import { ATTRIBUTES, netAdvantage, rolledScore } from "../../../src/games/awakening/rolling/attributes.ts";
import { isMajor, situationOf } from "../../../src/games/awakening/tarot/cards.ts";

const scores = (points: string[], hasMagic = true) => ATTRIBUTES.map((each) => startingScore(each, points, hasMagic));

test.each([
  ["Darren", ["resourcefulness", "audacity", "nerve"], [2, 2, 2, 0, 1]],
  ["Evelyn", ["resourcefulness", "legend", "iq"], [2, 1, 1, 1, 2]],
  ["Tedrick", ["audacity", "nerve", "legend"], [1, 2, 2, 1, 1]],
  ["Tarvalon", ["resourcefulness", "nerve", "legend"], [2, 1, 2, 1, 1]],
])("%s's three points", (_name, points, expected) => {
  expect(allowance()).toEqual({ points: points.length, stack: 1 });
  expect(scores(points)).toEqual(expected);
});

test("Seg has two points at Knowledge 1, and two more at 2", () => {
  expect([1, 2].map((knowledge) => allowance(knowledge).points)).toEqual([2, 4]);
  expect(scores(["audacity", "nerve"], false)).toEqual([1, 2, 2, 0, 0]);
  expect(scores(["audacity", "nerve", "audacity", "resourcefulness"], false)).toEqual([2, 3, 2, 0, 0]);
});

test("the table of Advantages and Disadvantages", () => {
  const table = {
    2: [
      [1, 0],
      [2, 1],
      [3, 2],
      [4, 3],
    ],
    4: [
      [2, 0],
      [3, 1],
      [4, 2],
    ],
    6: [
      [3, 0],
      [4, 1],
    ],
    8: [
      [4, 0],
      [9, 0],
    ],
  };
  for (const [modifier, pairs] of Object.entries(table)) {
    for (const [more, fewer] of pairs)
      expect([netAdvantage(more, fewer), netAdvantage(fewer, more)]).toEqual([Number(modifier), -Number(modifier)]);
  }
  expect(netAdvantage(3, 0, 4)).toBe(8);
});

test("Darren in the alley, and in the crowd", () => {
  expect([1, 2].map(usualHealth)).toEqual([1, 1]);
  expect(twoDice([2, 3], 2 + netAdvantage(0, 0, -2), 9)).toMatchObject({ total: 5, grade: "failure" });
  const kid = twoDice([3, 4], 2 + netAdvantage(0, 2), 0).total;
  expect([kid, twoDice([3, 4], 3, kid).grade]).toEqual([5, "strong"]);
  // Both roll 7, so the attacker's blow lands. Chapter End gives it back.
  expect(gradeOf(7 - 7)).toBe("success");
  expect(regained({ value: 2, max: 3 }, 1)).toBe(1);
});

test("Darren's two Chapter Ends buy one point and then two", () => {
  expect([xpLeft(0, 2, 1), xpLeft(0, 4, 2)]).toEqual([0, 0]);
  expect([xpLeft(0, 3, 1), xpLeft(1, 1, 1), xpLeft(0, 3, 2)]).toEqual([1, 0, -1]);
});

test("the spectacular cast rolls IQ at its maximum, with none left", () => {
  const modifier = rolledScore("iq", { value: 0, max: 2 });
  expect(twoDice([1, 1], modifier, 9)).toEqual({ total: 4, grade: "failure", extreme: "bane" });
  expect(rolledScore("nerve", { value: 1, max: 3 })).toBe(1);
});

test("Seg's question, and his five waves", () => {
  expect(twoDice([3, 3], 2, 9).grade).toBe("partial");
  const waves = [
    [[1, 3], 0],
    [[4, 4], 1],
    [[5, 6], 2],
    [[2, 2], 3],
    [[3, 4], 5],
  ] as const;
  const rolled = waves.map(([faces, against]) => twoDice(faces, 2 + netAdvantage(2, against), 4));
  expect(rolled.map(({ total }) => total)).toEqual([10, 12, 13, 4, 3]);
  expect(rolled.map(({ grade }) => grade)).toEqual(["strong", "strong", "strong", "success", "partial"]);
  expect(twoDice([1, 2], 1 + netAdvantage(0, 1), 10)).toMatchObject({ total: 2, grade: "failure" });
});

test("what the cards of the examples are", () => {
  expect(["pentacles-12", "swords-2", "cups-10r", "major-5", "wands-7"].map(situationOf)).toEqual([
    "quest",
    "ambush",
    "plot",
    "plot",
    "encounter",
  ]);
  expect(["swords-2", "major-3r"].map(isMajor)).toEqual([false, true]);
});

test("Health, injuries, death and Exhaustion", () => {
  expect([0, 3, 4, 7].map(usualHealth)).toEqual([1, 2, 2, 4]);
  expect([1, 0, -1, -2].map((value) => fateOf({ value, max: 2 }))).toEqual(["standing", "spent", "below", "dying"]);
  expect([2, 0, -1].map((value) => injuryOf({ value, max: 2 }, 0, false))).toEqual([null, "slight", "heavy"]);
  expect([injuryOf({ value: 1, max: 2 }, 1, false), injuryOf({ value: 2, max: 2 }, 0, true)]).toEqual([null, "heavy"]);
  expect(regained({ value: 1, max: 3 }, 5, 1)).toBe(1);
});
