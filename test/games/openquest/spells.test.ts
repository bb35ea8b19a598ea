import fc from "fast-check";
import { expect, test } from "vitest";
import { rolledSpells } from "../../../src/games/openquest/growth/rules";
import { DIALS, PLAIN } from "../../../src/games/openquest/spells/build";
import { TEXT_COSTS } from "../../../src/games/openquest/spells/costs";
import { SPELLS } from "../../../src/games/openquest/spells/kinds";
import { blendPrices, price } from "../../../src/games/openquest/spells/prices";
import { between, holds } from "../../support/property";

const cost = (kind, changes = {}) => price(TEXT_COSTS, kind, { ...PLAIN, ...changes });
const anyRecipe = fc.record({
  ...Object.fromEntries(DIALS.map((dial) => [dial, fc.constantFrom(...TEXT_COSTS[dial].keys())])),
  extra: between(-5, 5),
});

test("a plain spell costs 1, and Prestidigitate nothing", () => {
  expect(SPELLS).toHaveLength(20);
  expect(SPELLS.filter((kind) => cost(kind) !== 1)).toEqual(["prestidigitate"]);
});

test("Blast at 3d6 costs 5, since tiers don't add up", () => {
  expect(cost("blast", { damage: "3d6" })).toBe(5);
});

test("Bob pays 4 for Shape Water, and Rob 8 for Sleep and Compel", () => {
  expect(blendPrices(TEXT_COSTS, ["shape", "sleep", "compel"], { ...PLAIN, targets: "2d6" })).toEqual([4, 4, 4]);
});

test.each([
  ["time", [5, 15, 30, 60, 600, 1800, 3600, 21600, 43200], [3, 2, 1, 0, -1, -2, -3, -5, -10]],
  ["duration", [5, 60, 3600, 43200, 86400, 604800], [0, 1, 2, 3, 4, 5]],
  ["targets", ["1", "1d3", "1d6", "2d6"], [0, 1, 2, 3]],
  ["damage", ["1d6", "1d6+1d4", "2d6", "2d6+1d4", "3d6"], [0, 1, 2, 3, 4]],
  ["method", ["normal", "silent", "still"], [0, 1, 2]],
])("each tier of %s has the text's price", (dial, settings, prices) => {
  const kind = dial === "damage" ? "blast" : "sleep";
  expect(settings.map((setting) => cost(kind, { [dial]: setting, extra: 19 }) - 20)).toEqual(prices);
});

test("only Prestidigitate is ever free, and it always is", () => {
  holds([fc.constantFrom(...SPELLS), anyRecipe], (kind, recipe) => {
    expect(Math.sign(price(TEXT_COSTS, kind, recipe))).toBe(kind === "prestidigitate" ? 0 : 1);
  });
});

test("creation gives three spells, of which only Shape Element repeats", () => {
  holds([between(1, 20), between(1, 20), between(1, 20)], (...faces) => {
    const known = rolledSpells(faces);
    const others = known.filter((kind) => kind !== "shape");
    expect([known.length, known[0], new Set(others).size]).toEqual([3, SPELLS[faces[0] - 1], others.length]);
  });
});
