// Each test is titled with the first sentence of a ruling in docs/games/ancient.md.
import { describe } from "vitest";
import { d, expect, type Seat, testsOf } from "../../../memory/index.ts";
import { BOTCH, CHECKLIST, factsOf, give, giveSet, GONE, hits, shaped, sorcerer, stockOf, WILLPOWER } from "../cast.ts";

const test = testsOf("ancient");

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
