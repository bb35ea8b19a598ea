import { extended } from "../../../src/dice/index.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { BOTCH, CHECKLIST, give, HEALTH, hits, QUANTITY, sorcerer, WILLPOWER } from "./cast.ts";

const test = testsOf("ancient");

test("a gate warns, takes its reagents and its +4, and can waste everything", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { tier: "terrestrial" });
  const salt = await give(gm, ada, "gear", "Desert Salt", { quantity: 9 });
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
  expect(gate.text).toMatch(/Desert Salt · 6 → 4.*Ember of the Green Sun · 1 → 0/);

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
  await give(gm, ada, "gear", "Desert Salt", { quantity: 3 });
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
  await give(gm, ada, "gear", "Desert Salt", { quantity: 3 });
  const item = await give(gm, ada, "workings", "Craft an Artifact", { rating: 4, checklist: CHECKLIST });
  const dialog = await gm.open("ancient.work", ada, { item });
  expect(await dialog.text()).toContain("0 of 40");
  await gm.update(item, { "system.repair": true });
  expect((await dialog.preview()).tags).toEqual(["0 of 30", "A month a roll"]);
});

test("a Working can be undone only once it has been investigated", async ({ gm, p1 }) => {
  const working = gm.itemOf(await gm.import("ancient-foes", "Alderman Crake"), "Enchant the Land");
  const ada = await sorcerer(gm, "Ada", "Player1");
  await give(gm, ada, "gear", "Bottled Drought", { quantity: 9 });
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
