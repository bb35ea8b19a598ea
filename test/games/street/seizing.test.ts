import { POOLS, reachOf, seizure } from "../../../src/games/street/seizing/rules";
import { mage } from "../../e2e/street/cast.ts";
import { expect, testsOf } from "../../memory/index.ts";
import { between, holds } from "../../support/property";

const test = testsOf("street");

test("places hold 0, 3, 6 or 8", () => {
  expect(Object.values(POOLS)).toEqual([0, 3, 6, 8]);
});

test.each([
  [2, 6, { gained: 2, drained: 2 }],
  [6, 6, { gained: 6, drained: 6 }],
  [7, 6, { gained: 0, drained: 6 }],
  [1, 0, { gained: 0, drained: 0 }],
])("seizing %i from %i", (amount, pool, result) => {
  expect(seizure(reachOf(amount, pool), amount, pool)).toEqual(result);
});

test("a mage gains only what the place loses, and greed empties it", () => {
  holds([between(1, 12), between(0, 12)], (amount, pool) => {
    const { gained, drained } = seizure(reachOf(amount, pool), amount, pool);
    expect(gained).toBeLessThanOrEqual(drained);
    expect(pool - drained).toBe(Math.max(0, pool - amount));
  });
});

test("a GM who allows too much still can't drain a place below nothing", () => {
  expect(seizure("within", 5, 3)).toEqual({ gained: 5, drained: 3 });
});

test("nobody seizes Mana until the GM has said where they are", async ({ gm, p1 }) => {
  expect(await p1.act("street.seize", await mage(gm, "Ada", "Player1"))).toBeNull();
  expect(p1.notices).toEqual([expect.stringContaining("hasn't said which place")]);
});
