// Each test is titled with the first sentence of a ruling in docs/games/ancient.md.
import { describe } from "vitest";
import { expect, Fight, testsOf } from "../../../memory/index.ts";
import {
  BOTCH,
  counterWith,
  factsOf,
  give,
  GONE,
  HEALTH,
  hits,
  HOUR,
  pool,
  shaped,
  sorcerer,
  spellOn,
  SUCCESSES,
  WILLPOWER,
} from "../cast.ts";

const test = testsOf("ancient");

describe("Spells", () => {
  test("A botch loses the spell", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
    const spell = await shaped(gm, ada, "Luck", [3]);
    gm.willRoll(BOTCH);
    await gm.act("ancient.shape", ada);
    gm.sees(spell, GONE);
    gm.sees(ada, { [WILLPOWER]: 6 });

    await give(gm, ada, "gear", "Desert Salt", { quantity: 6 });
    for (const [rolls, willpower] of [
      [[], 6],
      [[1, 1], 5],
    ] as const) {
      await shaped(gm, ada, "Luck", [...rolls]);
      gm.willRoll(hits(1));
      await gm.act("ancient.shape", ada, { pay: "reagents" });
      await gm.act("ancient.release", ada);
      gm.sees(ada, { [WILLPOWER]: willpower });
    }
  });

  test("Each roll is one turn toward a Circle's minimum", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
    const spell = await shaped(gm, ada, "Luck", [1], { circle: 2 });
    await gm.update(spell, { [SUCCESSES]: 21 });
    expect(await gm.act("ancient.release", ada)).toBeNull();
    expect(gm.notices.at(-1)).toContain("more turns of shaping. So far: 1 of 2");
    gm.willRoll(hits(0));
    await gm.act("ancient.shape", ada);
    expect(await gm.act("ancient.release", ada)).not.toBeNull();

    const half = await shaped(gm, ada, "Luck", [1], { name: "Half" });
    const dialog = await gm.open("ancient.rest", null);
    expect(await dialog.text()).toContain("Half will be lost");
    await dialog.confirm();
    gm.sees(half, GONE);
  });

  test("A pre-cast spell keeps its successes", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
    const item = await shaped(gm, ada, "Luck", [2, 2]);
    await gm.act("ancient.precast", ada);
    gm.sees(item, { [SUCCESSES]: 4, "system.rows": [] });
    gm.sees(ada, { [WILLPOWER]: 6 });
    expect((await gm.act("ancient.release", ada, { item })).text).toContain("Fortune (4 successes)");
    gm.sees(ada, { [WILLPOWER]: 7 });
  });

  test("Only someone who has noticed a spell can counter it", async ({ gm, p2 }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", ["Luck"]), await sorcerer(gm, "Bo", "Player2")];
    const spell = await shaped(gm, ada, "Luck", [3]);
    expect(await p2.act("ancient.counter", bo, { spell })).toBeNull();
    await gm.act("ancient.notice", ada, { item: spell, targets: [bo] });
    p2.willRoll(hits(1));
    await p2.act("ancient.counter", bo, { spell });
    gm.sees(spell, { [SUCCESSES]: 2 });
  });

  test("Countermagic doesn't take your turn", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    await Fight.of(gm, [ada]);
    gm.willRoll(pool([9, 1, 1]), hits(0));
    expect((await gm.act("ancient.counter", ada)).text).toContain("No successes");
    gm.sees(ada, { [WILLPOWER]: 8 });
    await gm.act("ancient.counter", ada);
    gm.sees(ada, { [WILLPOWER]: 7 });
    expect((await (await gm.open("ancient.attack", ada)).preview()).warnings).toBeUndefined();
  });

  test("A spell that is being shaped is lost when countermagic takes its last success", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
    for (const [state, least] of [
      ["shaping", 1],
      ["held", 10],
      ["running", 10],
    ] as const) {
      const spell = await spellOn(gm, ada, { state, circle: 1, successes: 11, minutes: 60 });
      await counterWith(gm, bo, spell, 11 - least);
      gm.sees(spell, { [SUCCESSES]: least });
      await counterWith(gm, bo, spell, 1);
      gm.sees(spell, GONE);
    }
  });

  test("One countermagic roll must exceed an indefinite spell's successes", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
    const spell = await spellOn(gm, ada, { state: "running", successes: 4, committed: 1 });
    for (let tries = 0; tries < 2; tries++) await counterWith(gm, bo, spell, 4);
    gm.sees(spell, { [SUCCESSES]: 4 });
    await counterWith(gm, bo, spell, 5);
    gm.sees(spell, GONE);
  });

  test("A timed spell that is countered gives up its highest levels until they fit the successes left", async ({
    gm,
    p1,
  }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Summoning and Warding"]);
    const [bo, cy] = [await sorcerer(gm, "Bo", "Player2"), await sorcerer(gm, "Cy")];
    const spell = await shaped(gm, ada, "Summoning and Warding", [9]);
    await gm.act("ancient.release", ada, { aspect3: 4, aspect4: 2, aspect5: 3, targets: [bo, cy] });
    const card = p1.cardFor(await counterWith(gm, await sorcerer(gm, "Di"), spell, 6));
    expect(card.text).toContain("It is down to Ward 1, Targets 1, and Duration 1");
    gm.sees(spell, { "system.minutes": 60, "system.targets": [bo] });

    await card.press("Choose the levels");
    expect(await p1.dialog.set({ aspect3: 2 }).text()).toContain("more than the spell has");
    await p1.dialog.set({ aspect2: 1, aspect4: 0 }).confirm();
    gm.sees(spell, { [SUCCESSES]: 3, "system.targets": [bo, cy] });
    await gm.cardFor(card).undo();
    gm.sees(spell, { [SUCCESSES]: 9, "system.minutes": 24 * 60, "system.rows.1.amount": 4 });
  });

  test("Nobody is asked to resist healing that they drink, or that comes from their own side", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Alteration"]);
    const [bo, foe] = [await sorcerer(gm, "Bo", "Player2"), await sorcerer(gm, "Crake")];
    const asked = (card) =>
      card.record.steps.filter(({ action }) => action === "ancient.resist").map(({ name }) => name);
    const item = await shaped(gm, ada, "Alteration", [5]);
    await gm.act("ancient.release", ada, { aspect5: 1, aspect6: true, aspect7: true });
    expect(asked(await gm.act("ancient.release", ada, { item, targets: [bo, foe] }))).toEqual([]);
    await shaped(gm, ada, "Alteration", [3]);
    expect(asked(await gm.act("ancient.release", ada, { aspect7: true, targets: [bo, foe] }))).toEqual(["Crake"]);
  });

  test("Whoever hasn't dug out is freed as the scene ends", async ({ table, gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    for (const pass of [() => gm.act("ancient.rest", null, { span: "scene" }), () => table.advanceTime(HOUR)]) {
      const card = await gm.act("ancient.soak", ada, { amount: 2, engulf: true, soak: false });
      gm.sees(ada, { statuses: ["engulfed"] });
      await pass();
      gm.sees(ada, { statuses: [], "system.conditions": [] });
      expect(card.text).toContain("They are no longer buried");
    }
    expect(p1.cards[1].text).toContain("Ended: Engulfed (Ada)");
  });

  test("Ice and Smoke linger for a scene", async ({ gm, p2 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
    const bo = await sorcerer(gm, "Bo", "Player2");
    await shaped(gm, ada, "Destruction", [1]);
    const card = p2.cardFor(await gm.act("ancient.release", ada, { aspect10: true }));
    for (let turn = 0; turn < 2; turn++) await card.send({ kind: "offer", step: 0, offer: 0, actors: [bo] });
    gm.sees(bo, { [HEALTH]: 5 });
    await gm.act("ancient.rest", null, { span: "scene" });
    expect(card.buttons).toEqual([]);
  });

  test("Resisting rolls Willpower, plus Essence against a warding circle, at 5 + the caster's Ability", async ({
    gm,
  }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck", "Summoning and Warding"], {
      abilities: { occult: { rating: 3 } },
    });
    const bo = await sorcerer(gm, "Bo", "Player2");
    const curse = await shaped(gm, ada, "Luck", [3]);
    const card = await gm.act("ancient.release", ada, { aspect5: 2, targets: [bo] });
    gm.willRoll(hits(2, 8), pool([1], 8), hits(1, 8), hits(1, 8));
    for (const goal of [4, 2, 2, 1]) {
      expect(card.text).toMatch(new RegExp(`${goal} more success(es)? to break free`));
      await card.press("ancient.resist");
    }
    expect(factsOf(card, "ancient.resist").pool).toMatchObject({ dice: 8, difficulty: 8 });
    gm.sees(curse, { "system.targets": [] });
    gm.sees(bo, { [WILLPOWER]: 4 });

    await shaped(gm, ada, "Summoning and Warding", [1]);
    const circle = await gm.act("ancient.release", ada, { aspect6: true, targets: [bo] });
    await circle.press("ancient.resist");
    expect(factsOf(circle, "ancient.resist").pool).toMatchObject({ dice: 10, difficulty: 8 });
  });

  test("A strong will gets one check against Mind Control each time that a day or more passes", async ({
    table,
    gm,
  }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    const strong = await sorcerer(gm, "Bo", "Player2", [], { willpower: { value: 9, max: 9 } });
    await spellOn(gm, ada, {
      state: "running",
      committed: 1,
      daily: true,
      targets: [strong, await sorcerer(gm, "Cy")],
    });
    const checks = () =>
      gm.cards.flatMap(({ record }) => record.steps).filter(({ action }) => action === "ancient.resist");
    for (const [hours, count] of [
      [23, 0],
      [1, 1],
      [1, 1],
      [72, 2],
    ]) {
      await table.advanceTime(hours * HOUR);
      expect(checks()).toHaveLength(count);
    }
    await gm.act("ancient.rest", null, { span: "story" });
    await table.advanceTime(1);
    expect(checks().map(({ name }) => name)).toEqual(["Bo", "Bo", "Bo"]);
  });

  test("A scene is an hour", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Summoning and Warding"]);
    const bo = await sorcerer(gm, "Bo", "Player2");
    const weak = await shaped(gm, ada, "Summoning and Warding", [2]);
    await gm.act("ancient.release", ada, { aspect3: 2, targets: [bo] });
    const strong = await shaped(gm, ada, "Summoning and Warding", [4]);
    const circle = await gm.act("ancient.release", ada, { aspect3: 3, aspect6: true, targets: [bo] });
    gm.willRoll(hits(5));
    await circle.press("ancient.resist");
    expect(circle.text).toContain("Breaks free");
    for (const ward of [weak, strong]) gm.sees(ward, { "system.minutes": 60, "system.targets": [bo] });
    expect(factsOf(await gm.act("ancient.roll", bo, { attribute: "willpower", against: ada })).pool.dice).toBe(5);

    expect((await gm.act("ancient.rest", null, { span: "scene" })).text).toContain("1 hour");
    for (const ward of [weak, strong]) gm.sees(ward, GONE);
  });

  test("Destruction's cap is on health levels before soak", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
    const bo = await sorcerer(gm, "Bo", "Player2");
    await shaped(gm, ada, "Destruction", [5]);
    const dialog = await gm.open("ancient.release", ada, { targets: [bo] });
    const prices = dialog.fields.filter(({ type }) => type === "toggle").map(({ label }) => label);
    expect(prices).toEqual([
      ...["Aggravated", "Engulf"].map((name) => `${name} (2 successes)`),
      ...["Decay", "Flash", "Ice", "Smoke"].map((name) => `${name} (1 success)`),
    ]);
    gm.willRoll(hits(10), hits(2, 2));
    const card = await dialog.confirm();
    expect(card.text).toContain("7 Lethal");
    await card.press("Soak on 2d10");
    gm.sees(bo, { [HEALTH]: 2 });
  });

  test("Flash counts the levels that get through soak", async ({ table, gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    const fight = await Fight.of(gm, [await sorcerer(gm, "Bo"), ada]);
    gm.willRoll(hits(2, 2));
    await gm.act("ancient.soak", ada, { amount: 3, blind: true });
    gm.sees(ada, { statuses: ["blinded"] });
    expect(factsOf(await gm.act("ancient.roll", ada)).pool).toMatchObject({ dice: 2, difficulty: 6 });
    await fight.nextRound();
    gm.sees(ada, { statuses: [] });
    await fight.end();

    await gm.act("ancient.blind", ada);
    await table.advanceTime(2);
    gm.sees(ada, { statuses: ["blinded"] });
    await table.advanceTime(1);
    gm.sees(ada, { statuses: [], "system.conditions": [] });

    // The sheet's switch works on the status alone, either way.
    await gm.act("ancient.blind", ada);
    await table.world.setStatus(table.world.find(ada), "blinded", false);
    await table.advanceTime(1);
    gm.sees(ada, { statuses: [] });
    await gm.act("ancient.recover", ada);
    await table.world.setStatus(table.world.find(ada), "blinded", true);
    await gm.act("ancient.recover", ada);
    gm.sees(ada, { statuses: [] });
  });
});
