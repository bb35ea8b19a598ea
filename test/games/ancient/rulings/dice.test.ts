// Each test is titled with the first sentence of a ruling in docs/games/ancient.md.
import { describe } from "vitest";
import { expect, type Seat, testsOf } from "../../../memory/index.ts";
import { factsOf, HEALTH, pool, sorcerer } from "../cast.ts";

const test = testsOf("ancient");

/** What these faces come to on Willpower 8 + Law 0. A botch is -1. */
async function scoreOf(gm: Seat, actor: string, faces: number[], difficulty = 6) {
  gm.willRoll(pool(faces, 8));
  const card = await gm.act("ancient.roll", actor, { attribute: "willpower", ability: "law", difficulty });
  return card.record.steps[0].verdict;
}

describe("Dice", () => {
  test("A die at or above the difficulty succeeds", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    expect(await scoreOf(gm, ada, [5, 6, 7])).toBe(2);
    expect(await scoreOf(gm, ada, [6, 7, 1])).toBe(1);
    expect(await scoreOf(gm, ada, [6, 1, 1, 1])).toBe(0);
    await gm.update(ada, { "system.abilities.law.steady": true });
    expect(await scoreOf(gm, ada, [6, 7, 1])).toBe(2);
  });

  test("A botch is no successful die and at least one 1, even where 1s don't cancel", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    expect([await scoreOf(gm, ada, [1]), await scoreOf(gm, ada, []), await scoreOf(gm, ada, [6, 1, 1])]).toEqual([
      -1, 0, 0,
    ]);
    await gm.update(ada, { "system.abilities.law.steady": true });
    expect(await scoreOf(gm, ada, [1])).toBe(-1);
    expect(gm.card.text).toContain("Botch");
  });

  test("Difficulty is held between 3 and 9", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    expect(await scoreOf(gm, ada, [3, 2], 0)).toBe(1);
    expect(await scoreOf(gm, ada, [9, 9, 9, 8], 9)).toBe(3);
    expect(await scoreOf(gm, ada, [9, 9, 9, 8], 11)).toBe(1);
  });

  test("Pools use the Willpower rating, less wound penalties, and never fall below one die", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"], { willpower: { value: 2, max: 8 } });
    const dice = async (choices = {}) => factsOf(await gm.act("ancient.declare", ada, choices)).pool.dice;
    expect(await dice()).toBe(10);
    await gm.update(ada, { [HEALTH]: 3 });
    expect(await dice()).toBe(8);
    expect(await dice({ bonus: -20 })).toBe(1);
  });

  test("An initiation is a Means, limited to its source's 1, 2 or 3", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"], { essence: 5 });
    const difficulty = async (means: string[]) =>
      factsOf(await gm.act("ancient.declare", ada, { means })).pool.difficulty;
    for (const initiation of [0, 1, 2, 3]) {
      await gm.update(ada, { "system.initiation": initiation });
      expect(await difficulty(["initiation"])).toBe(9 - initiation);
    }
    // Like any Means, it counts toward the cap of Essence, and is worth no more than the tier.
    expect(await difficulty(["initiation", "bargain"])).toBe(4);
    await gm.update(ada, { "system.tier": "terrestrial" });
    expect(await difficulty(["initiation"])).toBe(8);
  });
});
