import { expect, test } from "vitest";
import {
  byCharacteristic,
  damageModifier,
  hitPoints,
  majorWound,
  usualHealingRate,
} from "../../../src/games/openquest/characteristics";
import { pointsLeft, rolledCharacteristics } from "../../../src/games/openquest/growth/rules";
import { skillBase } from "../../../src/games/openquest/skills/skills";

const scores = { str: 9, con: 13, dex: 11, siz: 10, int: 16, pow: 17, cha: 7 };

test("hit points, major wounds and Healing Rate round up", () => {
  expect([hitPoints(scores), majorWound(11)]).toEqual([12, 6]);
  expect([1, 6, 7, 12, 13, 19].map((con) => usualHealingRate({ ...scores, con }))).toEqual([1, 1, 2, 2, 3, 4]);
});

test.each([
  [10, -1, 6],
  [11, -1, 4],
  [15, -1, 4],
  [16, 0, 4],
  [25, 0, 4],
  [26, 1, 4],
  [30, 1, 4],
  [31, 1, 6],
  [45, 1, 6],
  [46, 2, 6],
  [61, 3, 6],
])("STR + SIZ of %i adds %id%i", (might, count, sides) => {
  expect(damageModifier({ ...scores, str: might - 5, siz: 5 })).toEqual({ count, sides });
});

test("skills start from the characteristics", () => {
  const bases = {
    dodge: 21,
    resilience: 30,
    sorcery: 16,
    personalMagic: 51,
    ownLanguage: 66,
    closeCombat: 20,
    wealth: 23,
  };
  expect(Object.fromEntries(Object.keys(bases).map((id) => [id, skillBase(id, scores)]))).toEqual(bases);
});

test("characteristics are bought from 8, or rolled", () => {
  expect(pointsLeft(byCharacteristic(() => 8))).toBe(30);
  expect(pointsLeft(scores)).toBe(3);
  const ones = rolledCharacteristics([
    [1, 1, 1],
    [1, 1, 1],
    [1, 1, 1],
    [1, 1],
    [1, 1],
    [1, 1, 1],
    [1, 1, 2],
  ]);
  expect(ones).toEqual({ str: 3, con: 3, dex: 3, siz: 8, int: 8, pow: 3, cha: 4 });
});
