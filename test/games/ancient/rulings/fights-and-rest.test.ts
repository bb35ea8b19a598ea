// Each test is titled with the first sentence of a ruling in docs/games/ancient.md.
import { describe } from "vitest";
import { d, expect, Fight, testsOf } from "../../../memory/index.ts";
import { factsOf, HEALTH, hits, sorcerer, WILLPOWER } from "../cast.ts";

const test = testsOf("ancient");

describe("Fights and rest", () => {
  test("There are seven health levels, at 0, −1, −1, −2, −2, −5 and incapacitated", async ({ gm }) => {
    for (const [health, penalties] of [
      [{}, [0, 1, 1, 2, 2, 5]],
      [{ value: 9, max: 9 }, [0, 0, 0, 1, 1, 2, 2, 5]],
    ] as const) {
      const ada = await sorcerer(gm, "Ada", "Player1", [], { health });
      for (const penalty of penalties) {
        await gm.act("ancient.soak", ada, { soak: false });
        expect(factsOf(await gm.act("ancient.roll", ada, { attribute: "willpower" })).pool.dice).toBe(8 - penalty);
      }
      gm.sees(ada, { statuses: [] });
      await gm.act("ancient.soak", ada, { soak: false });
      gm.sees(ada, { [HEALTH]: 0, statuses: ["incapacitated"] });
    }
  });

  test("Each attack success after the first adds a damage die", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { attributes: { dexterity: 4 } });
    const bo = await sorcerer(gm, "Bo", "Player2", [], { attributes: { stamina: 3 } });
    // Strength 2 and two successes more than the first.
    gm.willRoll(hits(3, 4), d(10, 6, 6, 5, 1), d(10, 6, 5, 1));
    const card = await gm.act("ancient.attack", ada, { targets: [bo] });
    expect(card.record.steps[1].faces).toEqual([[6, 6, 5, 1]]);
    expect(card.text).toContain("2 Bashing");
    await card.press("Soak on 3d10");
    gm.sees(bo, { [HEALTH]: 6 });
  });

  test("Soak is Stamina + armour", async ({ gm }) => {
    const foe = await sorcerer(gm, "Mob", undefined, [], { attributes: { stamina: 3 }, armour: 1 });
    const soakDice = async () => {
      const dice: number[] = [];
      for (const kind of ["bashing", "lethal", "aggravated"])
        dice.push(factsOf(await gm.act("ancient.soak", foe, { amount: 0, kind })).pool.dice);
      return dice;
    };
    expect(await soakDice()).toEqual([4, 4, 4]);
    await gm.update(foe, { "system.nature": "mundane" });
    expect(await soakDice()).toEqual([4, 1, 1]);
    await gm.update(foe, { "system.size": 2 });
    expect(await soakDice()).toEqual([6, 3, 3]);
    expect(factsOf(await gm.act("ancient.attack", foe)).pool.diceFrom).toEqual({ dexterity: 2, size: 2 });
  });

  test("Initiative is d10 + Dexterity + Wits, less wounds", async ({ gm }) => {
    const quick = { attributes: { dexterity: 4, wits: 3 } };
    const fight = await Fight.of(gm, [], { started: false });
    for (const [actor, face] of [
      [await sorcerer(gm, "Crake", undefined, [], quick), 3],
      [await sorcerer(gm, "Bo", "Player2"), 6],
      [await sorcerer(gm, "Ada", "Player1", [], { ...quick, health: { value: 3 } }), 5],
    ] as const) {
      gm.willRoll(d(10, face));
      await fight.rollInitiative(gm, actor);
      expect(gm.card.text).toContain("Acts on 10");
    }
    expect(fight.order).toEqual(["Ada", "Bo", "Crake"]);
  });

  test("Only lethal or aggravated damage beyond the last level kills", async ({ gm }) => {
    for (const [kind, kills] of Object.entries({ bashing: false, lethal: true, aggravated: true })) {
      const card = await gm.act("ancient.soak", await sorcerer(gm, "Bo", "Player2"), { amount: 8, kind, soak: false });
      expect(card.buttons.includes("Confirm the death"), kind).toBe(kills);
    }
    const ada = await sorcerer(gm, "Ada", "Player1", [], { health: { value: 4, lethal: 1, aggravated: 1 } });
    await gm.act("ancient.heal", ada, { amount: 2, kind: "aggravated" });
    gm.sees(ada, { [HEALTH]: 6, "system.health.lethal": 0, "system.health.aggravated": 1 });
  });

  test("The dead don't heal", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { willpower: { value: 2, max: 8 } });
    await (await gm.act("ancient.soak", ada, { amount: 9, soak: false })).press("ancient.die");
    await gm.act("ancient.rest", null, { span: "story", targets: [ada] });
    await gm.act("ancient.recover", ada);
    expect((await gm.act("ancient.heal", ada, { amount: 3 })).text).toMatch(/healed: 0.*The dead don't heal/);
    gm.sees(ada, { [HEALTH]: 0, [WILLPOWER]: 2, statuses: ["incapacitated", "dead"] });
  });

  test("A day restores Willpower, all bashing damage and one lethal level", async ({ gm }) => {
    const hurt = { willpower: { value: 1, max: 8 }, health: { value: 1, lethal: 2, aggravated: 1 } };
    const ada = await sorcerer(gm, "Ada", "Player1", [], hurt);
    await gm.act("ancient.rest", null, { span: "scene" });
    gm.sees(ada, { [WILLPOWER]: 1, [HEALTH]: 1 });
    await gm.act("ancient.rest", null);
    gm.sees(ada, { [WILLPOWER]: 8, "system.health": { value: 5, max: 7, lethal: 1, aggravated: 1 } });
    await gm.act("ancient.rest", null, { span: "story" });
    gm.sees(ada, { "system.health": { value: 7, max: 7, lethal: 0, aggravated: 0 } });
  });
});
