import { expect, test } from "vitest";
import { formatDice } from "../../../src/dice/formula";
import { creationDice, rolledMage } from "../../../src/games/street/growth/rules";
import { between, everyThrow, holds } from "../../support/property";

test("a mage is 1d12 + 6 three times, 1d6 HP and three spells", () => {
  expect(formatDice(creationDice(12))).toBe("3d12 + 1d6 + 3d12");
  expect(rolledMage([[1, 12, 5], [4], [12, 12, 1]], 12)).toEqual({
    abilities: { body: 7, intellect: 18, psyche: 11 },
    hp: 4,
    spells: [11, 0, 1],
  });
});

test("the three spells differ, and none in the grimoire is favoured", () => {
  holds(
    [between(3, 12)],
    (size) => {
      const picks = everyThrow([size, size, size]).map((faces) => rolledMage([[], [], faces], size).spells);
      expect(picks.filter((spells) => new Set(spells).size !== 3)).toEqual([]);
      const times = Array.from({ length: size }, (_, spell) => picks.filter((spells) => spells.includes(spell)).length);
      expect(times).toEqual(Array(size).fill(3 * size ** 2));
    },
    20,
  );
});
