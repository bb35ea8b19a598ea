// The buttons, inputs and drops that only a browser can show, and that the evening doesn't use.
import { d, expect, test } from "../table/index.ts";
import { button, HP, mage, row, thug } from "./cast.ts";

test("the tracker's and the sheet's own buttons act, and a SaveRoll survives chat", async ({ gm }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const guard = await gm.placeToken(await thug(gm, "Guard"));
  await gm.placeToken(ada);
  await gm.create("Combat", { active: true });
  await gm.do(() => game.scenes.active.tokens.getName("Ada").toggleCombatant());
  await gm.willRoll(d(20, 7, 12), d(6, 4), d(20, 9), d(6, 3));
  await (await gm.sidebar("combat")).locator("[data-action=rollInitiative]").click();
  await expect(gm.tracker.locator("[data-combatant-id]")).toContainText("17");

  await gm.do(() => game.combat.startCombat());
  const sheet = await gm.open(ada);
  await button(sheet, "street.spend").click({ modifiers: ["Shift"] });
  await expect(gm.tracker.locator(".turn")).toHaveText("1 quick action");
  await expect(sheet.locator(".turn")).toHaveText("1 quick action");
  await gm.sidebar("chat");
  await gm.card.locator("[data-action=undo]").click();
  await expect(sheet.locator(".turn")).toHaveText("2 quick or 1 full");

  await sheet.getByRole("button", { name: "Intellect save 60%" }).click({ modifiers: ["Shift"] });
  await expect(gm.card).toContainText("Success");
  const stored = await gm.run(() =>
    game.messages.contents.at(-1).rolls.map((roll) => [roll.constructor.name, roll.total, roll.success]),
  );
  expect(stored).toEqual([["SaveRoll", 12, true]]);
  await button(sheet, "street.catastrophe").click({ modifiers: ["Shift"] });
  await expect(gm.card).toContainText("Locked Out");
  await gm.run(async () => {
    const SaveRoll = CONFIG.Dice.rolls.find(({ name }) => name === "SaveRoll");
    await new SaveRoll("1d20", {}, { score: 8 }).toMessage();
  });
  await expect(gm.card).toContainText("Failure");

  // The token that the GM has selected is no target.
  await gm.run(async () => {
    game.scenes.active.tokens.getName("Ada").object.control();
    await game.actors.getName("Ada").createEmbeddedDocuments("Item", [{ name: "Crowbar", type: "streetWeapon" }]);
  });
  await button(row(sheet, "Crowbar"), "street.attack").click({ modifiers: ["Shift"] });
  await gm.card.getByRole("button", { name: "Apply to…" }).click();
  await expect(gm.dialog.locator(":checked")).toHaveCount(0);
  await gm.choose("Guard");
  await gm.confirm();
  await gm.sees(guard, { [HP]: 2 });
  await gm.sees(ada, { [HP]: 6 });
});

test("a GM fills a new grimoire by dropping, and offers it to a player, who writes a spell too @v14", async ({
  gm,
  p1,
}) => {
  await gm.useTool("grimoire", "street");
  const book = gm.page.locator(".item-sheet");
  const offer = book.getByRole("button", { name: "Players can choose it" });
  await expect(offer).toHaveAttribute("aria-pressed", "true");
  const grimoire = await gm.run(() => game.items.contents[0].uuid);
  await gm.update(grimoire, { name: "Aardvark Almanac" });
  await p1.sees(grimoire, { permission: 2, name: "Aardvark Almanac" });

  const burrow = await gm.create("Item", { name: "Burrow", type: "streetSpell" });
  await gm.create("Item", { name: "Spade", type: "streetGear" });
  const table = await gm.create("RollTable", {
    name: "Cave-ins",
    formula: "1d2",
    results: [{ name: "Ants", range: [1, 2] }],
  });
  const banner = book.locator(".banner");
  await gm.dragFromSidebar("items", "Spade", banner);
  await expect(gm.notices).toContainText("A grimoire takes spells");
  await gm.dragFromSidebar("items", "Burrow", banner);
  await gm.dragFromSidebar("tables", "Cave-ins", banner);
  for (const name of ["Wet Floor", "Thin Walls", "Service Door"]) {
    await gm.dragFromPack("street-grimoires", name, banner);
    await expect(book).toContainText(name);
  }
  await book.locator("li", { hasText: "Thin Walls" }).locator("[data-action=unlink]").click();
  await expect(book.locator("[data-drag-item] a")).toHaveText(["Burrow", "Wet Floor", "Service Door"]);
  await gm.sees(grimoire, { "system.catastrophes": table });
  await book.locator(".list-head [data-action=unlink]").click();
  await book.locator("[data-action=pickTable]").click();
  await gm.choose("Cave-ins");
  await gm.confirm();
  await gm.sees(grimoire, { "system.catastrophes": table });
  const folder = (await gm.create("Folder", { name: "Jottings", type: "Item" })).split(".")[1];
  await gm.create("Item", { name: "Zed's Jot", type: "streetSpell", folder });
  await book.locator("[data-action=pickSpells]").click();
  await gm.choose(/Box Room/);
  await gm.choose(/Jottings/);
  await gm.confirm();
  await expect(book.locator("[data-drag-item] a")).toContainText(["Box Room", "Zed's Jot"]);

  const ada = await gm.create("Actor", { name: "Ada", type: "streetMage" }, { Player1: 3 });
  const sheet = await p1.open(ada);
  await sheet.getByRole("button", { name: "Roll up a mage" }).click();
  await p1.choose("Aardvark Almanac", p1.page.locator(".wizard"));
  await p1.page.locator("[data-action=randomCharacter]").click();
  await expect(sheet.locator("[data-item-id]")).toHaveCount(3);

  await sheet.getByRole("button", { name: "Add spell" }).click();
  // The player has no rights to it, but could drag it from the grimoire.
  await expect(p1.page.locator(".action-menu")).toContainText("Zed's Jot");
  await p1.page.getByRole("button", { name: "Write your own…" }).click();
  const spell = p1.page.locator(".item-sheet");
  const dice = spell.locator("[name='system.dice']");
  await spell.locator("[name=name]").fill("Spark");
  await dice.fill("lots");
  await dice.press("Tab");
  await expect(p1.notices).toContainText("Dice: “lots” can't be used. It must be dice such as 1d6");
  await dice.fill("2D4");
  await spell.locator("[name='system.effect']").selectOption("damage");
  await p1.writeIn(spell.locator("prose-mirror"), "It stings.");
  await p1.close(spell);
  await expect(row(sheet, "Spark")).toContainText(/2D4 damage\s+It stings\./);
  await row(sheet, "Spark").getByRole("button", { name: "Not prepared" }).click();
  await expect(row(sheet, "Spark").locator(".preparation")).toHaveText("Prepared late");
  await expect(sheet.locator(".notice")).toHaveText("2 of 1 prepared");
  await row(sheet, "Spark").locator("[data-action=itemMenu]").click();
  await p1.page.locator(".presets").getByRole("button", { name: "Delete" }).click();
  await p1.agree();
  await expect(sheet.locator("[data-item-id]")).toHaveCount(3);

  await sheet.getByRole("button", { name: "Add weapon" }).click();
  await p1.page.locator(".action-menu").getByRole("button", { name: "Crowbar" }).click();
  await expect(row(sheet, "Crowbar")).toContainText("1d6 damage");

  await (await p1.open(grimoire)).getByRole("button", { name: "Burrow" }).click();
  await expect(dice).toBeDisabled();
  await p1.closeWindows();
  await offer.click();
  await p1.sees(grimoire, { permission: 0 });
  expect(await p1.read(burrow, "sheet.isVisible")).toBe(false);
});

test("a GM moves the scene to a place, edits its pool and refills it; every ready character opens @v14", async ({
  gm,
}) => {
  await gm.useTool("places", "street");
  const panel = gm.page.locator(".places-panel");
  await gm.dragFromPack("street-places", "Studio B", panel);
  await panel.locator("[data-kind=mundane]").click();
  const studio = panel.locator("li", { hasText: "Studio B" });
  await expect(studio.getByRole("button", { name: "Here" })).toHaveAttribute("aria-pressed", "false");
  await studio.getByRole("button", { name: "Here" }).click();
  await studio.locator("input").fill("1");
  await studio.locator("input").press("Tab");
  await gm.sees(await gm.run(() => game.items.getName("Studio B").uuid), { "system.pool.value": 1 });
  await studio.getByRole("button", { name: "Refill" }).click();
  await expect(studio.locator("input")).toHaveValue("6");

  await panel.getByRole("button", { name: "Somewhere mundane" }).click();
  const sheet = gm.page.locator(".item-sheet");
  await sheet.locator("[name='system.pool.max']").fill("40");
  await sheet.getByRole("button", { name: "Make current" }).click();
  await expect(sheet).toContainText("The mages are here");
  await sheet.getByRole("button", { name: "Refill" }).click();
  await expect(sheet.locator("[name='system.pool.value']")).toHaveValue("40");

  const withoutButtons = await gm.run(async () => {
    const names = [];
    for (const pack of ["mages", "foes"]) {
      for (const actor of await game.packs.get(`sorceries.street-${pack}`).getDocuments()) {
        await actor.sheet.render({ force: true });
        if (!actor.sheet.element.querySelector("[data-act]")) names.push(actor.name);
        await actor.sheet.close({ animate: false });
      }
    }
    return names;
  });
  expect(withoutButtons).toEqual([]);
});
