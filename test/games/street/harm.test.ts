import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDice } from "../../../src/dice/formula";
import { damageAfterSave, MALEFICENCE, recovery, weaponDice, wound } from "../../../src/games/street/rules/harm";
import { between, holds } from "../../support/property";

test("weapons deal 1d6, improvised ones 1d4, and Maleficence 2d6", () => {
  expect([weaponDice(false), weaponDice(true), MALEFICENCE.dice].map(formatDice)).toEqual(["1d6", "1d4", "2d6"]);
});

test.each([
  ["exactly all HP leaves you standing", { hp: 4, senseless: false }, 4, false, { lost: 4, fate: "standing" }],
  ["one more makes you senseless", { hp: 4, senseless: false }, 5, false, { lost: 4, fate: "senseless" }],
  ["so does any damage at 0", { hp: 0, senseless: false }, 1, false, { lost: 0, fate: "senseless" }],
  ["the blow that fells never kills", { hp: 1, senseless: false }, 12, true, { lost: 1, fate: "senseless" }],
  ["the senseless survive without intent", { hp: 0, senseless: true }, 12, false, { lost: 0, fate: "down" }],
  ["and die with it", { hp: 0, senseless: true }, 1, true, { lost: 0, fate: "killed" }],
  ["unless there is no damage", { hp: 0, senseless: true }, 0, true, { lost: 0, fate: "down" }],
])("%s", (_rule, body, damage, lethal, result) => {
  expect(wound(body, damage, lethal)).toEqual(result);
});

test("no blow takes more HP than there are, or than it deals", () => {
  holds([between(0, 30), fc.boolean(), between(0, 40), fc.boolean()], (hp, senseless, damage, lethal) => {
    const { lost, fate } = wound({ hp, senseless }, damage, lethal);
    expect(lost === hp || lost === damage).toBe(true);
    expect(lost).toBeLessThanOrEqual(Math.min(hp, damage));
    expect(fate === "killed" && !(senseless && lethal)).toBe(false);
  });
});

test("a save halves damage, rounding down", () => {
  expect([1, 2, 7, 12].map((damage) => damageAfterSave(damage, true))).toEqual([0, 1, 3, 6]);
  expect(damageAfterSave(7, false)).toBe(7);
});

test("recovery never passes the maximum, and never takes anything away", () => {
  holds([between(0, 20), between(0, 20), between(0, 20)], (value, max, amount) => {
    const after = value + recovery({ value, max }, amount);
    expect(after).toBe(value >= max ? value : Math.min(max, value + amount));
    expect(value + recovery({ value, max })).toBe(Math.max(value, max));
  });
});
