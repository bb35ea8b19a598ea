import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, HP, MANA, mage, row, thug } from "../street/cast.ts";
import { d, expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

test("an action or an item dragged to the hotbar runs from there", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const sly = `Brick"); window.ran = 1; ("`;
  await gm.update(await gm.itemOf(ada, "Brick"), { name: sly });
  const sheet = await p1.open(ada);
  await p1.do(() => game.settings.set("core", "hotbarLock", true));
  await sheet.getByRole("button", { name: "Body save" }).dragTo(p1.hotbar(9));
  await p1.do(() => game.settings.set("core", "hotbarLock", false));
  await sheet.getByRole("button", { name: "Psyche save" }).dragTo(p1.hotbar(1));
  await row(sheet, sly).locator("img").dragTo(p1.hotbar(2));
  await button(row(sheet, "Knock"), "street.cast").dragTo(p1.hotbar(3));
  await expect.poll(() => p1.run(() => game.macros.map(({ name }) => name))).toEqual(["Psyche save", sly, "Knock"]);
  for (const [slot, title] of [
    [1, "Psyche save"],
    [2, sly],
    [3, "Knock"],
  ] as const) {
    await p1.hotbar(slot).click();
    await p1.confirm();
    await expect(gm.card.locator(".card-title")).toHaveText(title);
  }
  await gm.sees(ada, { [MANA]: 1 });
  expect(await p1.run(() => window.ran)).toBeUndefined();
});

test("links in a journal or an item's text run an action, or ask for it", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const content = `<p>[[/request street.save ability=psyche]]{Resist} [[/act street.cast item="Knock"]] [[/act street.fly]] [[/act core.show item=Brick]]{Flaunt}</p>`;
  const journal = await gm.create(
    "JournalEntry",
    { name: "Trap", pages: [{ name: "Trap", text: { content } }] },
    { default: 2 },
  );
  await (await gm.open(journal)).getByRole("button", { name: "Resist" }).click();
  await gm.confirm();
  await p1.willRoll(d(20, 9));
  await p1.card.getByRole("button", { name: "Save 40%" }).click();
  await expect(gm.card).toContainText(/Psyche save\s+9\s+Failure/);

  const page = await p1.open(journal);
  await expect(page).toContainText("[[/act street.fly]]");
  await page.getByRole("button", { name: "Cast" }).press("Enter");
  await p1.confirm();
  await gm.sees(ada, { [MANA]: 2 });
  await page.getByRole("button", { name: "Flaunt" }).click({ modifiers: ["Shift"] });
  await expect(gm.card).toContainText("Brick");

  const item = await gm.itemOf(ada, "Brick");
  await gm.update(item, { "system.description": "<p>[[/act street.damage amount=2]]{Ouch}</p>" });
  await (await gm.open(item)).getByRole("button", { name: "Ouch" }).click({ modifiers: ["Shift"] });
  await p1.sees(ada, { [HP]: 4 });
});

test("the GM's panel shows the party and what waits, asks for a roll, and rests the party @v14", async ({ gm, p1 }) => {
  const [ada] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  await gm.do(() => game.settings.set("sorceries", "games", ["street"]));
  await gm.useTool("panel", "gm");
  const panel = gm.page.locator(".gm-panel");
  await gm.willRoll(d(4, 2));
  await gm.act("street.attack", await thug(gm), { targets: [ada] });
  await panel.getByRole("button", { name: "Take 2" }).click();
  await expect(panel.locator(".street li", { hasText: "Ada" })).toContainText(/HP 4 \/ 6\s+Mana 3 \/ 3/);

  await panel.getByRole("button", { name: "Request a roll" }).click();
  await gm.choose("Intellect");
  await looksRight(gm, gm.dialog, "core-request");
  await gm.confirm();
  await expect(panel.getByText("Intellect save")).toHaveCount(2);
  await looksRight(gm, panel, "core-panel");
  await p1.card.getByRole("button", { name: "Save 60%" }).click();
  await expect(panel.getByText("Intellect save")).toHaveCount(1);
  await panel.getByRole("button", { name: "Skip" }).click();
  await expect(panel).toContainText("Nobody is holding things up");
  await panel.getByRole("button", { name: "Downtime" }).click();
  await gm.confirm();
  await expect(panel.locator(".street li", { hasText: "Ada" })).toContainText("HP 6 / 6");
  await panel.getByRole("button", { name: "Take the tour" }).click();
  expect(await gm.finishTour()).toHaveLength(4);
});

test("hooks come before and after every action, and can cancel one @v14", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  await gm.willRoll(d(20, 1));
  const heard = await gm.run(async (uuid) => {
    const [actor, log] = [foundry.utils.fromUuidSync(uuid), []];
    const before = Hooks.on("sorceries.preAct", ({ id }) => log.push(`before ${id}`) && id !== "street.damage");
    const after = Hooks.on("sorceries.act", ({ id, actor: who }, card) =>
      log.push(`after ${id} ${who.system.mana.value} ${card.type}`),
    );
    await game.system.api.act("street.cast", actor, { item: actor.items.getName("Knock"), careful: false });
    log.push(await game.system.api.act("street.damage", actor, { amount: 1 }));
    Hooks.off("sorceries.preAct", before);
    Hooks.off("sorceries.act", after);
    return log;
  }, ada);
  expect(heard).toEqual([
    "before street.cast",
    "after street.cast 2 card",
    "before street.hold",
    "after street.hold 2 card",
    "before street.damage",
    null,
  ]);
});

test("a changed template, partial, style or string shows without a reload @host @v14", async ({ ownWorld }) => {
  let system = "";
  const { table } = await ownWorld({ alterSystem: (folder) => void (system = folder), hotReload: true });
  const gm = await table.join("Gamemaster");
  const sheet = await gm.open(await mage(gm, "Ada"));
  const edit = (file: string, from: string | RegExp, to: string) =>
    writeFileSync(join(system, file), readFileSync(join(system, file), "utf8").replace(from, to));
  edit("templates/street/character.hbs", '<div class="rail">', '<div class="rail"><p>Template</p>');
  edit("templates/core/resource.hbs", '<div class="amounts">', '<div class="amounts"><p>Partial</p>');
  edit("lang/en.json", "Gamble for more Mana", "String");
  edit("sorceries.css", /$/, ".sorceries.street .rail { opacity: 0.5 }");
  await expect(sheet).toContainText(/Template[^]*Partial[^]*String/);
  await expect(sheet.locator(".rail")).toHaveCSS("opacity", "0.5");
});
