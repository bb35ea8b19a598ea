import { d, expect, test } from "../table/index.ts";
import { BOTCH, give, HEALTH, hits, overrule, press, sorcerer, undo, WILLPOWER } from "./cast.ts";

const checklist = { workshop: 1, reagents: 2 };
const QUANTITY = "system.quantity";

test("a gate warns, takes its reagents and its +4, and can waste everything @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { tier: "terrestrial" });
  const salt = await give(gm, ada, "gear", "Desert Salt", { quantity: 9 });
  const item = await give(gm, ada, "workings", "Join Two Minds", { checklist: { ...checklist, time: 2 } });
  await gm.willRoll(hits(9), BOTCH, hits(9), hits(4));
  for (let roll = 0; roll < 3; roll++) await gm.act("ancient.work", ada, { item });
  await gm.sees(item, { "system.progress": 15, "system.used": 3 });
  await gm.sees(salt, { [QUANTITY]: 6 });
  expect(await gm.act("ancient.work", ada, { item })).toBeNull();
  const ember = await give(gm, ada, "gear", "Ember of the Green Sun");
  const sheet = await gm.open(item);
  await expect(sheet.locator(".log")).toContainText("9 rolled, 6 kept");
  await press(sheet, "work");
  await expect(gm.dialog).toContainText("whole Working is wasted");
  await expect(gm.dialog).toContainText("Difficulty 9, successes −4");
  await gm.confirm();
  await gm.sees(item, { "system.state": "wasted" });
  await expect(gm.card.locator(".chips")).toContainText(/Desert Salt · 6 → 4[^]*Ember of the Green Sun · 1 → 0/);
  const gate = await gm.card.getAttribute("data-message-id");
  await overrule(gm, gate, 2);
  await gm.sees(item, { "system.state": "open", "system.progress": 17, "system.opened": 1, "system.log.length": 4 });
  await gm.sees(ember, { [QUANTITY]: 0 });
  await undo(gm, gate);
  await gm.sees(item, { "system.progress": 15, "system.opened": 0, "system.used": 3, "system.log.length": 3 });
  await gm.sees(ember, { [QUANTITY]: 1 });
  await gm.sees(ada, { [WILLPOWER]: 8 });
  await gm.act("ancient.restart", ada, { item });
  await gm.sees(item, { "system.progress": 0, "system.used": 0 });
});

test("the sheet shows the exact chance and what a line would add; the setting charges each roll @v14", async ({
  gm,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await give(gm, ada, "gear", "Desert Salt", { quantity: 3 });
  const item = await give(gm, ada, "workings", "Seal a Building", { checklist });
  const chance = (rolls) =>
    gm.run((n) => game.system.api.dice.odds.extended({ dice: 10, difficulty: 9, goal: 10, rolls: n }), rolls);
  const percent = (share) => `${Number((share * 100).toFixed(2))}%`;
  const sheet = await gm.open(item);
  await expect(sheet.locator(".dial")).toHaveText(percent(await chance(6)));
  await expect(sheet.locator("label", { hasText: "A resonant helper" })).toContainText(
    percent((await chance(9)) - (await chance(6))),
  );
  await gm.do(() => game.settings.set("sorceries", "ancientPaidRolls", true));
  await gm.act("ancient.work", ada, { item });
  await gm.sees(ada, { [WILLPOWER]: 7 });
  await gm.update(item, { "system.progress": 0 });
  await gm.update(ada, { [WILLPOWER]: 3 });
  await expect(sheet.locator(".dial")).toHaveText(percent(await chance(3)));
  await gm.update(item, { "system.aspect": 6 });
  expect(await gm.act("ancient.work", ada, { item })).toBeNull();
});

test("finished Workings upgrade, transmute and resurrect; a repair is a dot lower @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const finish = async (name, system, choices = {}) =>
    gm.act("ancient.complete", ada, { item: await give(gm, ada, "workings", name, system), ...choices });
  expect(await finish("Upgrade to the First Circle", { progress: 14 })).toBeNull();
  await finish("Upgrade to the First Circle", { progress: 15 });
  await gm.sees(await gm.itemOf(ada, "Luck"), { "system.circle": 1 });

  await finish("Create Magic Reagent", { progress: 13 }, { wish: "sunlight" });
  const reagent = await gm.itemOf(ada, "Something akin to sunlight");
  await gm.willRoll(d(100, 50, 74, 90));
  await press(await gm.open(reagent), "concepts", { skipDialog: true });
  await gm.sees(reagent, {
    "system.magical": true,
    "system.choosers": { first: "player", second: "gm", third: "player" },
  });
  await gm.closeWindows();

  const bo = await sorcerer(gm, "Bo", "Player2");
  await gm.act("ancient.die", bo);
  for (const text of ["Alive, barely", "Too frail"]) {
    await finish("Resurrection", { progress: 20, opened: 1 }, { targets: [bo] });
    await press(gm.card, "raise");
    await expect(gm.card).toContainText(text);
    await gm.sees(bo, {
      [HEALTH]: 0,
      "system.attributes.stamina": 1,
      "system.nature": "mundane",
      statuses: ["incapacitated"],
    });
  }

  const sheet = await gm.open(await give(gm, ada, "workings", "Craft an Artifact", { rating: 4, checklist }));
  await expect(sheet.locator(".standing")).toContainText("0 of 40");
  await gm.choose("A repair", sheet);
  await expect(sheet.locator(".standing")).toContainText(/0 of 30\s*A month a roll/);
});

test("a Working can be undone only once it has been investigated @v14", async ({ gm, p1 }) => {
  const working = await gm.itemOf(await gm.import("ancient-foes", "Alderman Crake"), "Enchant the Land");
  const ada = await sorcerer(gm, "Ada", "Player1");
  await give(gm, ada, "gear", "Bottled Drought", { quantity: 9 });
  const sheet = await p1.open(ada);
  await press(sheet, "unmake");
  await expect(p1.dialog).toContainText("no such finished Working");
  await expect(p1.dialog).not.toContainText("Enchant");
  await p1.closeWindows();
  await gm.update(working, { "system.exposed": true });
  await p1.sees(working, { "system.exposed": true });
  await give(gm, ada, "workings", "Seal a Building", { state: "done" });
  expect(await p1.act("ancient.unmake", ada, { working, circle: 1 })).toBeNull();
  await p1.willRoll(hits(1), hits(1));
  await press(await p1.open(ada), "unmake");
  await expect(p1.dialog.locator("[name=working] option")).toHaveText([/Enchant/, /Seal/]);
  await p1.confirm();
  await expect(p1.card).toContainText("weakened to the First Circle");
  await p1.act("ancient.unmake", ada, { working, circle: 2 });
  await gm.sees(working, { "system.state": "undone" });
  await press(await p1.open(ada), "unmake");
  await expect(p1.dialog).toContainText("This Working is your own");
});

test("a GM writes a school, and every compendium entry loads @v14", async ({ gm }) => {
  const school = await gm.create("Item", { name: "Rust", type: "ancientSchool" });
  const sheet = await gm.open(school);
  await sheet.locator("[data-action=addRow]").click();
  await sheet.locator("[name='system.rows.0.aspect']").fill("Bite");
  await gm.page.keyboard.press("Tab");
  await gm.sees(school, { "system.rows.0.aspect": "Bite" });
  await sheet.locator("[data-action=addRow]").click();
  await sheet.locator("[name='system.rows.1.effect']").selectOption("damage");
  await gm.sees(school, { "system.rows.1.effect": "damage" });
  await sheet.locator("[data-action=removeRow]").first().click();
  await gm.sees(school, { "system.rows": [{ aspect: "Bite", level: 2, text: "", effect: "damage", amount: 0 }] });

  const loaded = await gm.run(async () => {
    const packs = game.packs.filter(({ metadata }) => metadata.name.startsWith("ancient-"));
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const all = documents.flatMap((each) => [each, ...(each.items ?? [])]);
    const count = (type) => documents.filter((each) => each.type === type).length;
    const mended = all.filter(({ system }) => system?.mended?.length).map(({ name }) => name);
    return { mended, counts: ["ancientSchool", "ancientSorcerer", "ancientNpc"].map(count) };
  });
  expect(loaded).toEqual({ mended: [], counts: [12, 4, 8] });
});
