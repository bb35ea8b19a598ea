import { extended } from "../../../src/dice/index.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { BOTCH, CHECKLIST, give, giveSet, HEALTH, hits, QUANTITY, sorcerer, WILLPOWER } from "./cast.ts";

const test = testsOf("ancient");

test("a gate warns, takes its reagents and its +4, and can waste everything", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { tier: "terrestrial" });
  const [salt] = await giveSet(gm, ada, 7);
  const item = await give(gm, ada, "workings", "Join Two Minds", { checklist: { ...CHECKLIST, time: 2 } });
  gm.willRoll(hits(9), BOTCH, hits(9), hits(4));
  for (let roll = 0; roll < 3; roll++) await gm.act("ancient.work", ada, { item });
  gm.sees(item, { "system.progress": 15, "system.used": 3, "system.log.2.net": 9, "system.log.2.kept": 6 });
  gm.sees(salt, { [QUANTITY]: 6 });
  expect(await gm.act("ancient.work", ada, { item })).toBeNull();

  const ember = await give(gm, ada, "gear", "Ember of the Green Sun");
  const dialog = await gm.open("ancient.work", ada, { item });
  expect(await dialog.text()).toContain("whole Working is wasted");
  expect(await dialog.text()).toContain("Difficulty 9, successes −4");
  const gate = await dialog.confirm();
  gm.sees(item, { "system.state": "wasted" });
  expect(gate.text).toMatch(/Desert Salt · 6 → 5.*Ember of the Green Sun · 1 → 0/);

  await gate.overrule({ verdict: 2 });
  gm.sees(item, { "system.state": "open", "system.progress": 17, "system.opened": 1, "system.log.length": 4 });
  gm.sees(ember, { [QUANTITY]: 0 });
  await gate.undo();
  gm.sees(item, { "system.progress": 15, "system.opened": 0, "system.used": 3, "system.log.length": 3 });
  gm.sees(ember, { [QUANTITY]: 1 });
  gm.sees(ada, { [WILLPOWER]: 8 });
  await gm.act("ancient.restart", ada, { item });
  gm.sees(item, { "system.progress": 0, "system.used": 0 });
});

test("the dialog shows the exact chance, and the setting charges each roll", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await giveSet(gm, ada);
  const item = await give(gm, ada, "workings", "Seal a Building", { checklist: CHECKLIST });
  const exact = (rolls: number) => extended({ dice: 10, difficulty: 9, goal: 10, rolls });
  const shown = async () => (await (await gm.open("ancient.work", ada, { item })).preview()).odds[0].chance;
  expect(await shown()).toBeCloseTo(exact(6), 12);

  await gm.setSetting("ancientPaidRolls", true);
  await gm.act("ancient.work", ada, { item });
  gm.sees(ada, { [WILLPOWER]: 7 });
  await gm.update(item, { "system.progress": 0 });
  await gm.update(ada, { [WILLPOWER]: 3 });
  expect(await shown()).toBeCloseTo(exact(3), 12);
  await gm.update(item, { "system.aspect": 6 });
  expect(await gm.act("ancient.work", ada, { item })).toBeNull();
});

test("finished Workings upgrade, transmute and resurrect", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const finish = async (name: string, system: object, choices = {}) =>
    gm.act("ancient.complete", ada, { item: await give(gm, ada, "workings", name, system), ...choices });
  expect(await finish("Upgrade to the First Circle", { progress: 14 })).toBeNull();
  await finish("Upgrade to the First Circle", { progress: 15 });
  gm.sees(gm.itemOf(ada, "Luck"), { "system.circle": 1 });

  await finish("Create Magic Reagent", { progress: 13 }, { wish: "sunlight" });
  const item = gm.itemOf(ada, "Something akin to sunlight");
  gm.willRoll(d(100, 50, 74, 90));
  await gm.act("ancient.concepts", ada, { item });
  gm.sees(item, { "system.magical": true, "system.choosers": { first: "player", second: "gm", third: "player" } });

  const bo = await sorcerer(gm, "Bo", "Player2");
  await gm.act("ancient.die", bo);
  for (const text of ["Alive, barely", "Too frail"]) {
    await finish("Resurrection", { progress: 20, opened: 1 }, { targets: [bo] });
    await gm.card.press("ancient.raise");
    expect(gm.card.text).toContain(text);
    gm.sees(bo, {
      [HEALTH]: 0,
      "system.attributes.stamina": 1,
      "system.nature": "mundane",
      statuses: ["incapacitated"],
    });
  }
});

test("a repair is a dot lower", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await giveSet(gm, ada);
  const item = await give(gm, ada, "workings", "Craft an Artifact", { rating: 4, checklist: CHECKLIST });
  const dialog = await gm.open("ancient.work", ada, { item });
  expect(await dialog.text()).toContain("0 of 40");
  await gm.update(item, { "system.repair": true });
  expect((await dialog.preview()).tags).toEqual(["Successes so far: 0 of 30", "A month a roll"]);
});

test("a Working can be undone only once it has been investigated", async ({ gm, p1 }) => {
  const working = gm.itemOf(await gm.import("ancient-foes", "Alderman Crake"), "Enchant the Land");
  const ada = await sorcerer(gm, "Ada", "Player1");
  await giveSet(gm, ada, 3, { magical: true });
  const unaware = await (await p1.open("ancient.unmake", ada)).text();
  expect(unaware).toContain("no such finished Working");
  expect(unaware).not.toContain("Enchant");

  await gm.update(working, { "system.exposed": true });
  await give(gm, ada, "workings", "Seal a Building", { state: "done" });
  expect(await p1.act("ancient.unmake", ada, { working, circle: 1 })).toBeNull();
  p1.willRoll(hits(1), hits(1));
  const dialog = await p1.open("ancient.unmake", ada);
  expect(dialog.options("working")).toEqual(["Enchant the Land", "Seal a Building"]);
  expect((await dialog.confirm()).text).toContain("weakened to the First Circle");
  await p1.act("ancient.unmake", ada, { working, circle: 2 });
  gm.sees(working, { "system.state": "undone" });
  expect(await (await p1.open("ancient.unmake", ada)).text()).toContain("This Working is your own");
});

test("a Working takes three different reagents, and those that were ticked", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const item = await give(gm, ada, "workings", "Seal a Building", { checklist: CHECKLIST });
  for (let copies = 0; copies < 3; copies++) await give(gm, ada, "gear", "Lightning Glass", { quantity: 9 });
  expect(await gm.act("ancient.work", ada, { item })).toBeNull();
  expect(gm.notices.at(-1)).toContain("three different reagents");

  const [salt, honey, key] = await giveSet(gm, ada, 5);
  const ember = await give(gm, ada, "gear", "Ember of the Green Sun");
  expect(await gm.act("ancient.work", ada, { item, reagents: [salt, honey, key, ember] })).toBeNull();
  await gm.act("ancient.work", ada, { item, reagents: [salt, honey, ember] });
  expect([salt, honey, key, ember].map((stack) => gm.read(stack, QUANTITY))).toEqual([4, 4, 5, 0]);
});

test("a Working above one's tier warns from its first roll", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { tier: "terrestrial" });
  await giveSet(gm, ada);
  const item = await give(gm, ada, "workings", "Join Two Minds", { checklist: CHECKLIST });
  expect((await gm.act("ancient.work", ada, { item })).text).toContain("above your tier");
});

test("Complete starts on a school that is due for the upgrade, or on none", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck", "Healing"]);
  const item = await give(gm, ada, "workings", "Upgrade to the Second Circle", { progress: 30, opened: 1 });
  expect(await gm.act("ancient.complete", ada, { item })).toBeNull();
  await gm.update(gm.itemOf(ada, "Healing"), { "system.circle": 1 });
  expect((await gm.act("ancient.complete", ada, { item })).text).toContain("Healing can now be cast");
});

test("Convert Reagent uses up the original, and can change just one concept", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const convert = async (choices: object) =>
    gm.act("ancient.complete", ada, {
      item: await give(gm, ada, "workings", "Convert Reagent", { progress: 10 }),
      wish: "steel",
      ...choices,
    });
  expect(await convert({})).toBeNull();
  const reagent = await give(gm, ada, "gear", "Desert Salt", { quantity: 2 });
  await convert({ reagent });
  gm.sees(gm.itemOf(ada, "Very nearly steel"), { [QUANTITY]: 1 });
  await convert({ reagent, concept: "second" });
  gm.sees(reagent, { [QUANTITY]: 0 });
  expect(gm.world.find(ada).items.contents.at(-1)).toMatchObject({
    name: "Desert Salt",
    system: { quantity: 1, concepts: { ...gm.read(reagent, "system.concepts"), second: "Very nearly steel" } },
  });
});

test("an old card's Start again goes with its attempt, and a complete Working can't be wiped", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await giveSet(gm, ada, 2);
  const item = await give(gm, ada, "workings", "Seal a Building", { checklist: CHECKLIST, used: 5 });
  gm.willRoll(hits(0), hits(10));
  const last = await gm.act("ancient.work", ada, { item });
  await last.press("Start again", { shift: true });
  const second = await gm.act("ancient.work", ada, { item });
  await second.press("Complete", { shift: true });
  for (const card of [last, second]) expect(card.buttons).toEqual(["Overrule", "Undo"]);
  expect(await gm.act("ancient.restart", ada, { item })).toBeNull();
  gm.sees(item, { "system.state": "done", "system.progress": 10 });
});

test("a Working says how many reagents are lacking, and not how many it takes", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await giveSet(gm, ada);
  const item = await give(gm, ada, "workings", "Bigger Within", { checklist: CHECKLIST });
  const dialog = await gm.open("ancient.work", ada, { item });
  expect(await dialog.text()).toContain("Still to find: 3, of which magical: 1.");
  await dialog.dismiss();
});
