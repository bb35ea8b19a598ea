import { d, expect, test } from "../table/index.ts";
import { MANA, mage, row } from "./cast.ts";

test("a GM makes a grimoire by dropping spells and a table on it, and a player starts from it @v14", async ({
  gm,
  p1,
}) => {
  const book = await gm.create("Item", { name: "Aardvark Almanac", type: "streetGrimoire" }, { default: 2 });
  await gm.create("Item", { name: "Burrow", type: "streetSpell" });
  await gm.create("Item", { name: "Spade", type: "streetGear" });
  await gm.create("RollTable", { name: "Cave-ins", formula: "1d2", results: [{ name: "Ants", range: [1, 2] }] });
  const sheet = await gm.open(book);
  await gm.dragFromSidebar("items", "Spade", sheet.locator(".banner"));
  await expect(gm.notices).toContainText("A grimoire takes spells");
  await gm.dragFromSidebar("items", "Burrow", sheet.locator(".banner"));
  await gm.dragFromSidebar("tables", "Cave-ins", sheet.locator(".banner"));
  for (const name of ["Wet Floor", "Thin Walls", "Service Door"]) {
    await gm.dragFromPack("street-grimoires", name, sheet.locator(".banner"));
    await expect(sheet).toContainText(name);
  }
  await sheet.locator("li", { hasText: "Thin Walls" }).locator("[data-action=unlink]").click();
  await expect(sheet.locator("[data-drag-item] a")).toHaveText(["Burrow", "Wet Floor", "Service Door"]);

  const ada = await gm.create("Actor", { name: "Ada", type: "streetMage" }, { Player1: 3 });
  const adaSheet = await p1.open(ada);
  await adaSheet.getByRole("button", { name: "Roll up a mage" }).click();
  await p1.choose("Aardvark Almanac", p1.page.locator(".wizard"));
  await p1.page.locator("[data-action=randomCharacter]").click();
  await expect(adaSheet.locator("[data-item-id]")).toHaveCount(3);
  await p1.update(ada, { [MANA]: 0 });
  await p1.willRoll(d(2, 1));
  await p1.act("street.cast", ada, { item: await p1.itemOf(ada, "Wet Floor") });
  await expect(gm.card).toContainText("Ants");
});

test("a GM moves the scene to a place, edits its pool and refills it @v14", async ({ gm }) => {
  await gm.useTool("places", "street");
  const panel = gm.page.locator(".places-panel");
  await gm.dragFromPack("street-places", "Studio B", panel);
  await panel.locator("[data-kind=mundane]").click();
  const studio = panel.locator("li", { hasText: "Studio B" });
  await expect(studio.getByRole("button", { name: "Here" })).toHaveAttribute("aria-pressed", "false");
  await studio.getByRole("button", { name: "Here" }).click();
  await studio.locator("input").fill("1");
  await studio.locator("input").press("Tab");
  const uuid = await gm.run(() => game.items.getName("Studio B").uuid);
  await gm.sees(uuid, { "system.pool.value": 1 });
  await studio.getByRole("button", { name: "Refill" }).click();
  await expect(studio.locator("input")).toHaveValue("6");

  await panel.getByRole("button", { name: "Somewhere mundane" }).click();
  const sheet = gm.page.locator(".item-sheet");
  await sheet.locator("[name='system.pool.max']").fill("40");
  await sheet.getByRole("button", { name: "Make current" }).click();
  await expect(sheet).toContainText("The mages are here");
  await sheet.getByRole("button", { name: "Refill" }).click();
  await expect(sheet.locator("[name='system.pool.value']")).toHaveValue("40");
});

test("a player writes a spell, prepares it, and deletes it @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const sheet = await p1.open(ada);
  await sheet.getByRole("button", { name: "Add spell" }).click();
  const spell = p1.page.locator(".item-sheet");
  await spell.locator("[name=name]").fill("Spark");
  await spell.locator("[name='system.dice']").fill("lots");
  await spell.locator("[name='system.dice']").press("Tab");
  await expect(p1.notices).toContainText("Dice must be dice such as 1d6");
  await spell.locator("[name='system.dice']").fill("2D4");
  await spell.locator("[name='system.effect']").selectOption("damage");
  await p1.writeIn(spell.locator("prose-mirror"), "It stings.");
  await p1.close(spell);
  await expect(row(sheet, "Spark")).toContainText(/2D4 damage\s+It stings\./);
  for (const name of ["Spark", "Knock"]) await row(sheet, name).getByRole("button", { name: "Prepared" }).click();
  await expect(sheet.locator(".notice")).toHaveText("2 of 1 prepared");
  await row(sheet, "Spark").getByRole("button", { name: "Delete" }).click();
  await p1.agree();
  await expect(sheet.locator("[data-item-id]")).toHaveCount(2);
});

test("every ready mage and foe opens, and every spell can be cast @v14", async ({ gm }) => {
  const failures = await gm.run(async () => {
    const failed = [];
    for (const pack of ["mages", "foes"]) {
      for (const actor of await game.packs.get(`sorceries.street-${pack}`).getDocuments()) {
        await actor.sheet.render({ force: true });
        if (!actor.sheet.element.querySelector("[data-act]")) failed.push(actor.name);
        await actor.sheet.close({ animate: false });
      }
    }
    const spells = await game.packs.get("sorceries.street-grimoires").getDocuments({ type: "streetSpell" });
    const items = spells.map((spell) => spell.toObject());
    const system = { mana: { value: 0, max: 0 } };
    const caster = await Actor.implementation.create({ name: "Ada", type: "streetMage", system, items });
    for (const item of caster.items) {
      const card = await game.system.api.act("street.cast", caster, { item });
      if (!card?.system.steps[1].facts.entry) failed.push(item.name);
    }
    return { failed, spells: spells.length };
  });
  expect(failures).toEqual({ failed: [], spells: 36 });
});

test("a new grimoire is offered to players until the GM withdraws it @v14", async ({ gm, p1 }) => {
  await gm.useTool("grimoire", "street");
  const offer = gm.page.getByRole("button", { name: "Players can choose it" });
  await expect(offer).toHaveAttribute("aria-pressed", "true");
  const book = await gm.run(() => game.items.contents[0].uuid);
  await p1.sees(book, { permission: 2 });
  const spell = await gm.create("Item", { name: "Burrow", type: "streetSpell" });
  await gm.update(book, { "system.spells": [spell] });
  await (await p1.open(book)).getByRole("button", { name: "Burrow" }).click();
  await expect(p1.page.locator(".item-sheet [name='system.dice']")).toBeDisabled();
  await p1.closeWindows();
  await offer.click();
  await p1.sees(book, { permission: 0 });
  expect(await p1.read(spell, "sheet.isVisible")).toBe(false);
});
