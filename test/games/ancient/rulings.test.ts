// One test for each ruling in docs/games/ancient.md, under its first sentence.
import { describe } from "vitest";
import { PARTY_STASH } from "../../../src/engine/index.ts";
import { d, expect, Fight, type Seat, testsOf } from "../../memory/index.ts";
import {
  ALL_DICE,
  BOTCH,
  cast,
  charmOn,
  CHECKLIST,
  counterWith,
  EXPERIENCE,
  factsOf,
  finished,
  give,
  giveSet,
  GONE,
  HEALTH,
  hits,
  HOUR,
  MOTES,
  namesOn,
  pool,
  shaped,
  shown,
  slowed,
  sorcerer,
  spellOn,
  stockOf,
  SUCCESSES,
  SUMMONING,
  unmake,
  WILLPOWER,
} from "./cast.ts";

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

describe("Workings", () => {
  /** A sorcerer with 30 magical reagents, a Working, and a way to roll for it. */
  async function atWork(gm: Seat, name: string, system = {}, scores = {}) {
    const ada = await sorcerer(gm, "Ada", "Player1", [], scores);
    const stacks = await giveSet(gm, ada, 10, { magical: true });
    const item = await give(gm, ada, "workings", name, { checklist: { ...CHECKLIST, extra: 10 }, ...system });
    const work = (dice: ReturnType<typeof d>, choices = {}) => {
      gm.willRoll(dice);
      return gm.act("ancient.work", ada, { item, ...choices });
    };
    const rollsLeft = async () =>
      Number(/rolls left: (\d+)/.exec(await (await gm.open("ancient.work", ada, { item })).text())[1]);
    return { ada, stacks, item, work, rollsLeft };
  }

  test("Rolls cost no Willpower, and one set of three reagents is used up for each Circle", async ({ gm }) => {
    const { ada, stacks, item, work } = await atWork(gm, "Join Two Minds");
    for (const dice of [hits(9), BOTCH]) await work(dice);
    gm.sees(item, { "system.progress": 9, "system.used": 2 });
    await work(hits(6));
    expect(stockOf(gm, stacks)).toBe(27);
    await work(hits(1));
    expect(stockOf(gm, stacks)).toBe(24);
    gm.sees(ada, { [WILLPOWER]: 8 });

    await gm.setSetting("ancientPaidRolls", true);
    await gm.act("ancient.restart", ada, { item });
    for (const left of [21, 18]) {
      await work(hits(1), { pay: "reagents" });
      expect(stockOf(gm, stacks)).toBe(left);
    }
    gm.sees(ada, { [WILLPOWER]: 8 });
  });

  test("Progress stops at 15 and at 30 until that gate is passed, and the excess is lost", async ({ gm }) => {
    const { item, work } = await atWork(gm, "Make a Titan", { progress: 13 }, { tier: "terrestrial" });
    for (const [count, difficulty, progress] of [
      [6, 9, 15],
      [10, 13, 21],
      [10, 9, 30],
      [10, 17, 32],
      [3, 9, 35],
    ]) {
      expect(factsOf(await work(hits(count))).pool.difficulty).toBe(difficulty);
      gm.sees(item, { "system.progress": progress });
    }
    gm.sees(item, { "system.used": 5, "system.opened": 2 });
  });

  test("Where the GM sets a goal below a gate of its Circle, the gate comes at the goal", async ({ gm }) => {
    const { ada, item, work } = await atWork(gm, "Alter the Cosmos", { goal: 5, circle: 2 });
    expect((await work(hits(8))).text).toContain("until the gate is passed");
    gm.sees(item, { "system.progress": 5 });
    expect(await gm.act("ancient.complete", ada, { item })).toBeNull();
    expect((await work(hits(1))).text).toMatch(/Second Circle gate.*The goal is reached/);
  });

  test("Only the highest line counts within blessing, workshop, reagents, assistance and time", async ({ gm }) => {
    const { item, rollsLeft } = await atWork(gm, "Seal a Building", { checklist: CHECKLIST });
    // A free blessing of 2, a workshop of 1, reagents of 2, and 1 for Occult 4.
    expect(await rollsLeft()).toBe(6);
    await gm.update(item, { "system.checklist.blessing": 1 });
    expect(await rollsLeft()).toBe(6);
    await gm.update(item, { "system.checklist": { blessing: 3, workshop: 3, reagents: 5, assistance: 2, time: 3 } });
    expect(await rollsLeft()).toBe(17);
    await gm.update(item, { "system.checklist.others": ["magic", "tools", "essence", "helper"] });
    expect(await rollsLeft()).toBe(24);
  });

  test("Every Solaroid but an Infernal has the Solars' free blessing", async ({ gm }) => {
    const { ada, rollsLeft } = await atWork(gm, "Seal a Building", { checklist: CHECKLIST });
    for (const [kind, blessing] of Object.entries({ solar: 2, abyssal: 2, other: 2, infernal: 3 })) {
      await gm.update(ada, { "system.kind": kind });
      expect(await rollsLeft()).toBe(4 + blessing);
    }
  });

  test("The roll to undo a Working uses its own Circle's reagents and takes the +4 or +8", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { tier: "terrestrial" });
    const [salt, ember] = [await giveSet(gm, ada, 3), await giveSet(gm, ada, 3, { magical: true })];
    const working = await give(gm, ada, "workings", "Make a Titan", { state: "done" });
    for (const [circle, difficulty, mundane, magical] of [
      [3, 17, 9, 6],
      [2, 13, 7, 5],
      [1, 9, 4, 5],
    ]) {
      gm.sees(working, { "system.state": "done" });
      gm.willRoll(hits(10));
      expect(factsOf(await gm.act("ancient.unmake", ada, { working, circle })).pool.difficulty).toBe(difficulty);
      expect([stockOf(gm, salt), stockOf(gm, ember)]).toEqual([mundane, magical]);
    }
    gm.sees(working, { "system.state": "undone" });
  });

  test("The checklist's line for reagents counts only as far as all of a Working's sets bear it out", async ({
    gm,
  }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    const [mundane, magical] = [await giveSet(gm, ada, 2), await giveSet(gm, ada, 2, { magical: true })];
    const item = await give(gm, ada, "workings", "Seal a Building", { checklist: { workshop: 1, reagents: 5 } });
    const offered = async (reagents: string[] = []) => (await gm.open("ancient.work", ada, { item, reagents })).text();
    expect(await offered()).toMatch(/rolls left: 9.*Ember.*Tooth.*Drought/);
    expect(await offered([mundane[0], magical[0], magical[1]])).toMatch(/rolls left: 8.*“Mostly magical”/);
    gm.willRoll(hits(1));
    expect((await gm.act("ancient.work", ada, { item, reagents: mundane })).text).toContain("“Resonant and mundane”");
    expect(await offered()).toContain("rolls left: 5");
  });

  test("A Working that is unmade takes back the school that it gave, and one that is weakened its upgrade", async ({
    gm,
  }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    await giveSet(gm, ada, 3, { magical: true });
    const gain = await give(gm, ada, "workings", "Gain a School", { progress: 5 });
    await gm.act("ancient.complete", ada, { item: gain, school: gm.entry("ancient-schools", "Luck") });
    const luck = gm.itemOf(ada, "Luck");
    await gm.update(luck, { "system.circle": 1 });
    const upgrade = await give(gm, ada, "workings", "Upgrade to the Second Circle", { progress: 30, opened: 1 });
    await gm.act("ancient.complete", ada, { item: upgrade });
    const spell = await shaped(gm, ada, "Luck", [1]);

    gm.willRoll(hits(1), hits(1));
    await gm.act("ancient.unmake", ada, { working: upgrade });
    gm.sees(luck, { "system.circle": 1 });
    const card = await gm.act("ancient.unmake", ada, { working: gain });
    expect(card.text).toContain("The school of Luck goes with it");
    for (const lost of [luck, spell]) gm.sees(lost, GONE);
    await card.undo();
    gm.sees(luck, { name: "Luck" });
  });

  test("Crafting has no gates, and uses one set of reagents", async ({ gm }) => {
    const { stacks, item, work } = await atWork(gm, "Craft an Artifact", { rating: 4, ability: "occult" });
    for (let roll = 0; roll < 4; roll++) await work(hits(10));
    expect(gm.card.text).toContain("The goal is reached");
    gm.sees(item, { "system.progress": 40, "system.opened": 0 });
    expect(stockOf(gm, stacks)).toBe(27);
  });
});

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

describe("What lasts", () => {
  test("Luck, and any condition that lasts as long as an instant spell, lasts one turn", async ({ table, gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
    await gm.update(gm.itemOf(ada, "Luck"), { "system.carries": [slowed("user")] });
    const { spell } = await cast(gm, ada, "Luck", 2, { aspect1: 2, targets: [ada] });
    gm.sees(spell, GONE);
    gm.sees(ada, { [ALL_DICE]: 1, "system.attributes.dexterity": 1 });
    await table.advanceTime(3);
    gm.sees(ada, { "system.conditions": [] });
  });

  test("Nobody is asked to resist good luck from their own side", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", ["Luck"]), await sorcerer(gm, "Bo", "Player2")];
    for (const luck of ["good", "ill"]) {
      const { card } = await cast(gm, ada, "Luck", 2, { aspect1: 2, luck, targets: [bo] });
      expect(card.text.includes("Resisting")).toBe(luck === "ill");
    }
  });

  test("A spell holds its targets until they break free", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", ["Luck"]), await sorcerer(gm, "Bo", "Player2")];
    await gm.update(gm.itemOf(ada, "Luck"), { "system.carries": [slowed("targets", { unit: "days", amount: "2" })] });
    const { card } = await cast(gm, ada, "Luck", 3, { aspect1: 2, aspect5: 1, luck: "ill", targets: [bo] });
    expect(namesOn(gm, bo)).toEqual(["Spell", "Slowed"]);
    gm.willRoll(hits(4, 7));
    await card.press("ancient.resist");
    gm.sees(bo, { "system.conditions": [] });
  });

  test("A summons or a usurpation lasts a scene at the least, and countermagic never lowers it", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", [SUMMONING]), await sorcerer(gm, "Bo", "Player2")];
    const { spell } = await cast(gm, ada, SUMMONING, 5, { aspect1: 3, aspect2: 2 });
    const creature = gm.read(spell, "system.creature");
    await counterWith(gm, bo, spell, 2);
    gm.sees(spell, { "system.minutes": 60, "system.rows.0.level": 3, "system.rows.1.level": 0 });
    await counterWith(gm, bo, spell, 1);
    for (const each of [spell, creature]) gm.sees(each, GONE);
  });

  test("A summons calls one creature, which acts on its caster's initiative", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [SUMMONING]);
    const { combat } = await Fight.of(gm, [ada]);
    await gm.update(gm.itemOf(ada, SUMMONING), { "system.circle": 1 });
    await shaped(gm, ada, SUMMONING, [10, 7], { circle: 1 });
    await gm.act("ancient.release", ada, { aspect1: 4, aspect4: 3 });
    const [own, called] = combat.combatants.contents;
    expect(called.initiative).toBe(own.initiative);
    gm.sees(called.actor.uuid, { name: "Lesser demon", "system.size": 2, "system.attributes.strength": 4 });
  });

  test("A usurped ward serves the usurper, against its targets and its own caster", async ({ gm }) => {
    const [ada, bo] = [
      await sorcerer(gm, "Ada", "Player1", [SUMMONING]),
      await sorcerer(gm, "Bo", "Player2", [SUMMONING]),
    ];
    const cy = await sorcerer(gm, "Cy");
    const ward = await cast(gm, bo, SUMMONING, 2, { aspect3: 2, targets: [ada, cy] });
    const lost = async (actor: string, against: string) =>
      factsOf(await gm.act("ancient.roll", actor, { against })).pool.diceFrom.ward ?? 0;
    const losses = async () => [await lost(ada, bo), await lost(cy, bo), await lost(cy, ada), await lost(bo, ada)];
    const { spell, card } = await cast(gm, ada, SUMMONING, 3, { aspect7: true, usurped: ward.spell });
    expect(card.text).toContain("Spell takes the caster for its owner");
    expect(await losses()).toEqual([0, 0, -2, -2]);
    await gm.act("ancient.end", ada, { item: spell });
    expect(await losses()).toEqual([-2, -2, 0, 0]);
  });

  test("A usurped Working gives the usurper the conditions that it gives its owner, who keeps them", async ({
    table,
    gm,
  }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", [SUMMONING]), await sorcerer(gm, "Bo", "Player2")];
    const { item } = await finished(gm, bo, "Seal a Building", { carries: [slowed("user")] });
    await cast(gm, ada, SUMMONING, 3, { aspect7: true, usurped: item });
    expect([namesOn(gm, ada), namesOn(gm, bo)]).toEqual([["Slowed"], ["Slowed"]]);
    await table.advanceTime(HOUR);
    expect([namesOn(gm, ada), namesOn(gm, bo)]).toEqual([[], ["Slowed"]]);
  });

  test("A cure ends any conditions that are no secret and that no spell keeps up", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Healing", "Luck"]);
    await gm.act("core.condition", null, { name: "Poisoned", targets: [ada] });
    await cast(gm, ada, "Luck", 3, { aspect1: 2, aspect5: 1, targets: [ada] });
    await shaped(gm, ada, "Healing", [3]);
    const dialog = await p1.open("ancient.release", ada, { aspect2: 3, targets: [ada] });
    expect(dialog.options("cured")).toEqual(["Poisoned"]);
    await dialog.choose("Poisoned").confirm();
    expect(namesOn(gm, ada)).toEqual(["Spell"]);
  });

  test("A blow brings its conditions only if a level gets through", async ({ gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
    await give(gm, ada, "gear", "Knife", { damage: 0, carries: [slowed("hit", { unit: "scene" })] });
    gm.willRoll(hits(1, 2), hits(1, 2), hits(1, 2));
    const card = await gm.act("ancient.attack", ada, { targets: [bo] });
    await card.press("ancient.soak");
    expect(namesOn(gm, bo)).toEqual([]);
    await card.overrule({ verdict: 1 }, 2);
    expect(shown(gm, bo)).toMatchObject([{ name: "Slowed", source: "Ada, by Knife" }]);
  });

  test("A save against a condition needs one success at difficulty 6", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1");
    await gm.act("core.condition", null, { name: "Poisoned", save: "stamina", targets: [ada] });
    const { save } = shown(p1, ada)[0];
    for (const face of [5, 6]) {
      p1.willRoll(pool([face], 2));
      await p1.act(save.action, ada, save.choices);
      expect(namesOn(p1, ada)).toEqual(face < 6 ? ["Poisoned"] : []);
    }
  });

  test("Whoever slips on Ice loses 2 Dexterity for a turn", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
    const { card } = await cast(gm, ada, "Destruction", 1, { aspect9: true });
    await card.press("Keep your feet");
    gm.willRoll(hits(0, 2));
    await gm.dialog.choose("Ada").confirm();
    gm.sees(ada, { "system.attributes.dexterity": 0 });
    expect(namesOn(gm, ada)).toEqual(["Off their feet"]);
  });

  test("Permanence takes a spell that is running, whoever cast it", async ({ table, gm }) => {
    const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2", ["Luck"])];
    await gm.update(bo, { "system.abilities.occult.rating": 5 });
    const { spell } = await cast(gm, bo, "Luck", 8, { aspect1: 2, aspect5: 6, targets: [ada] });
    gm.sees(bo, { [WILLPOWER]: 7 });
    const tooLow = await finished(gm, ada, "Permanence 1", {}, { lasting: spell });
    expect(tooLow.card.text).toContain("higher aspect");
    await tooLow.card.undo();
    const { card } = await finished(gm, ada, "Permanence 2", {}, { lasting: spell });
    expect(card.text).not.toContain("higher aspect");
    gm.sees(bo, { [WILLPOWER]: 8 });
    expect(await gm.act("ancient.notice", bo, { item: spell, targets: [ada] })).toBeNull();
    await gm.act("ancient.die", bo);
    await gm.act("ancient.rest", null, { span: "story" });
    await table.advanceTime(1000 * HOUR);
    expect(shown(gm, ada)).toMatchObject([{ left: "Permanent", lines: ["Dice on all rolls +1."] }]);
  });

  test("An unmade Working ends its conditions and the spell that it made permanent, and breaks its wonder", async ({
    gm,
  }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Illusions"]);
    const { spell } = await cast(gm, ada, "Illusions", 2, { aspect1: 1, aspect5: 1 });
    const { item } = await finished(gm, ada, "Permanence 1", { carries: [slowed("targets")] }, { targets: [ada] });
    expect(namesOn(gm, ada)).toEqual(["Slowed"]);
    await unmake(gm, ada, item);
    gm.sees(spell, GONE);
    gm.sees(ada, { "system.conditions": [] });

    const manse = await finished(gm, ada, "Raise a Manse");
    await unmake(gm, ada, manse.item);
    gm.sees(gm.itemOf(ada, "Ada's manse"), { "system.manse": true, "system.broken": true });
  });
});

describe("growth and things", () => {
  test("Willpower costs its current rating, so the rules' 30 experience takes it from 6 to 10", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { willpower: { value: 6, max: 6 }, experience: 30 });
    for (let dots = 0; dots < 4; dots++) await p1.act("core.spend", ada, { advance: "powers.willpower" });
    p1.sees(ada, { "system.willpower.max": 10, [EXPERIENCE]: 0 });
  });

  test("A price goes by the rating without its conditions", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { attributes: { wits: 5 }, experience: 20 });
    const changes = [{ path: "system.attributes.wits", by: -3 }];
    await gm.act("core.condition", null, { name: "Dazed", targets: [ada], changes });
    expect((await p1.act("core.spend", ada, { advance: "attributes.wits" })).text).toContain("no higher than 5");
    p1.sees(ada, { "system.attributes.wits": 3, [EXPERIENCE]: 0 });
  });

  test("A dot of Willpower or Essence comes with the points or motes that it adds", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { kind: "solar", motes: { value: 12 }, experience: 24 });
    await p1.act("core.spend", ada, { advance: "powers.willpower" });
    const rise = await p1.act("core.spend", ada, { advance: "powers.essence" });
    p1.sees(ada, { [WILLPOWER]: 9, "system.essence": 3, [MOTES]: 15, [EXPERIENCE]: 0 });
    await rise.undo();
    p1.sees(ada, { "system.essence": 2, [MOTES]: 12, [EXPERIENCE]: 16 });
  });

  test("A specialty adds one die to a plain roll or an attack, and none to sorcery", async ({ gm, p1 }) => {
    const specialties = [
      { ability: "occult", name: "Ghosts" },
      { ability: "brawl", name: "Elbows" },
    ];
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"], { specialties });
    const diceOf = async (action: string, choices = {}) => factsOf(await p1.act(action, ada, choices)).pool.dice;
    expect(await diceOf("ancient.roll", { ability: "occult" })).toBe(6);
    expect(await diceOf("ancient.roll", { ability: "occult", specialty: "Ghosts" })).toBe(7);
    expect(await diceOf("ancient.attack", { specialty: "Elbows" })).toBe(3);
    expect(await diceOf("ancient.attack", { specialty: "Ghosts" })).toBe(2);
    expect(p1.card.text).toContain("adds no die");
    await shaped(p1, ada, "Luck", []);
    expect(await diceOf("ancient.shape")).toBe(10);
  });

  test("The mote pool goes by kind and Essence, and the mundane have none", async ({ gm }) => {
    const poolOf = async (system: object) => {
      const uuid = await sorcerer(gm, "Ada", "Player1", [], system);
      await gm.act("ancient.recover", uuid, { span: "story" });
      return gm.read(uuid, MOTES);
    };
    expect(await poolOf({ kind: "abyssal", essence: 4 })).toBe(17);
    expect(await poolOf({ kind: "sidereal", essence: 1 })).toBe(8);
    expect(await poolOf({ kind: "dragonBlooded", essence: 7 })).toBe(10);
    expect(await poolOf({ kind: "lunar", motes: { bonus: -3 } })).toBe(7);
    expect(await poolOf({ motes: { bonus: 6 } })).toBe(6);
    expect(await poolOf({})).toBe(0);
    expect(await poolOf({ kind: "solar", nature: "mundane" })).toBe(0);
  });

  test("A day restores 3 + Essence motes, and the end of a story all of them", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { kind: "solar" });
    await gm.act("ancient.rest", null, { span: "scene" });
    const resting = await gm.open("ancient.rest", null);
    expect(await resting.text()).toContain("Motes 0 → 5");
    await resting.confirm();
    gm.sees(ada, { [MOTES]: 5 });
    await gm.act("ancient.rest", null, { span: "story" });
    await gm.act("ancient.rest", null);
    gm.sees(ada, { [MOTES]: 12 });
  });

  test("Whoever can't pay for a trait pays what they have, with a warning", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { kind: "solar", motes: { value: 3 } });
    const card = await p1.act("ancient.invoke", ada, { item: await charmOn(gm, ada, { motes: 5, willpower: 9 }) });
    expect(card.text).toMatch(/Motes needed: 5. You have 3.*Willpower needed: 9. You have 8.*takes in a fight: 3/);
    p1.sees(ada, { [MOTES]: 0, [WILLPOWER]: 0 });
    await card.undo();
    p1.sees(ada, { [MOTES]: 3, [WILLPOWER]: 8 });
  });

  test("A manse can be given to a character, but never stashed or looted", async ({ gm, p1 }) => {
    const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Foe")];
    const manse = await gm.createIn(foe, "Item", { name: "Tower", type: "ancientWonder", system: { manse: true } });
    const ring = await gm.createIn(foe, "Item", { name: "Ring", type: "ancientWonder" });
    const claws = await give(gm, foe, "gear", "Claws");
    expect((await gm.act("core.openLoot", foe)).text).not.toMatch(/Tower|Claws/);
    for (const item of [manse, claws]) {
      expect(await p1.act("core.loot", ada, { item })).toBeNull();
      expect(await gm.act("core.give", foe, { item, to: PARTY_STASH })).toBeNull();
    }
    for (const action of ["core.give", "core.move"])
      expect(await gm.act(action, foe, { item: claws, to: ada })).toBeNull();
    await p1.act("core.loot", ada, { item: ring });
    await gm.act("core.give", foe, { item: manse, to: ada });
    expect(gm.world.find(ada).items.contents.map(({ name }) => name)).toEqual(["Ring", "Tower"]);
  });

  test("A summoned creature brings no gear or reagents, and its weapons and wonders are part of it", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [SUMMONING]);
    const creature = await gm.import("ancient-foes", "Hired Guard");
    await giveSet(gm, creature);
    await gm.createIn(creature, "Item", { name: "Ring", type: "ancientWonder" });
    const { spell } = await cast(gm, ada, SUMMONING, 2, { creature });
    const { uuid, items } = gm.world.find(gm.read(spell, "system.creature"));
    expect(items.contents.map(({ name }) => name)).toEqual(["Pistol", "Ring"]);
    for (const item of items.contents) expect(await gm.act("core.give", uuid, { item: item.id, to: ada })).toBeNull();
  });
});
