// What is dropped on a character's sheet.
import type { Locator } from "@playwright/test";
import { mage, row } from "../street/cast.ts";
import { expect, type Seat, test } from "../table/index.ts";

const held = (seat: Seat, actor: string) =>
  seat.run((uuid) => foundry.utils.fromUuidSync(uuid).items.map(({ name }) => name), actor);

function give(gm: Seat, actor: string, name: string, type: string): Promise<string> {
  return gm.run(
    async ([uuid, source]) =>
      (await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", [source]))[0].uuid,
    [actor, { name, type }],
  );
}

/** Drops a document as Foundry describes it, as many times as asked before anything can answer. */
function drop(onto: Locator, type: string, uuid: string, times = 1): Promise<void> {
  return onto.locator(".banner").evaluate(
    (element, [data, count]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", data);
      for (let done = 0; done < count; done++)
        element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [JSON.stringify({ type, uuid }), times],
  );
}

test("a thing dragged between one's own sheets moves, once, and Undo brings it back @v14", async ({ gm, p1, p2 }) => {
  const [ada, bo, cy] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player1"), await mage(gm, "Cy")];
  await gm.update(cy, { "ownership.default": 2 });
  await give(gm, ada, "Crowbar", "streetWeapon");
  await give(gm, cy, "Torch", "streetWeapon");
  const sheet = await p1.open(bo);
  const dragFrom = async (actor: string, name: string) => {
    const from = await p1.open(actor);
    await p1.run((uuid) => void foundry.utils.fromUuidSync(uuid).sheet.setPosition({ left: 0, top: 0 }), actor);
    await row(from, name).first().locator("img").dragTo(sheet.locator(".seal"));
    await expect(row(sheet, name).first()).toBeVisible();
    await p1.close(from);
  };
  await dragFrom(ada, "Crowbar");
  await drop(sheet, "Item", await gm.itemOf(cy, "Torch"));
  await expect(p1.notices).toHaveText([/own/]);
  await p1.run(() => ui.notifications.clear());
  await give(gm, bo, "Torch", "streetWeapon");
  await expect(p1.card).toContainText("From Ada to Bo");
  expect([await held(p1, ada), await held(p1, cy)]).toEqual([
    ["Brick", "Knock"],
    ["Brick", "Knock", "Torch"],
  ]);
  await expect(p2.card).toContainText("From Ada to Bo");

  await p1.update(await p1.itemOf(bo, "Crowbar"), { name: "Bent crowbar" });
  await p1.card.locator("[data-action=undo]").click();
  await expect.poll(() => held(gm, bo)).toEqual(["Brick", "Knock", "Torch"]);
  expect(await held(gm, ada)).toEqual(["Brick", "Knock", "Bent crowbar"]);

  await drop(sheet, "Item", await gm.itemOf(ada, "Bent crowbar"), 2);
  await expect.poll(() => held(gm, ada)).toEqual(["Brick", "Knock"]);
  await expect(gm.cards).toHaveCount(2);
  await expect(p1.notices).toHaveCount(0);
});

test("a move that is stopped leaves the thing where it was, and links follow one that isn't @v14", async ({ gm }) => {
  const [ada, bo] = [await mage(gm, "Ada"), await gm.placeToken(await mage(gm, "Bo"), { actorLink: false })];
  const book = await give(gm, ada, "Diary", "streetGrimoire");
  const brick = await gm.itemOf(ada, "Brick");
  for (const each of [ada, brick]) await gm.update(each, { "system.grimoire": book });
  await gm.update(bo, { "system.grimoire": "" });
  for (const hook of ["preCreateItem", "preDeleteItem"]) {
    await gm.do((name) => Hooks.once(name, () => false), hook);
    await gm.act("core.move", ada, { item: book, to: bo });
    expect([await held(gm, ada), await held(gm, bo)]).toEqual([
      ["Brick", "Knock", "Diary"],
      ["Brick", "Knock"],
    ]);
    await expect(gm.card).toContainText("Left as it was");
    for (const each of [ada, brick]) await gm.sees(each, { "system.grimoire": book });
  }
  await gm.act("core.move", ada, { item: book, to: bo });
  const moved = await gm.itemOf(bo, "Diary");
  for (const each of [ada, brick]) await gm.sees(each, { "system.grimoire": moved });
  await gm.card.locator("[data-action=undo]").click();
  await expect.poll(() => held(gm, bo)).toEqual(["Brick", "Knock"]);
  for (const each of [ada, brick]) await gm.sees(each, { "system.grimoire": book });
});

test("in each game, things move and knowledge is copied @v14", async ({ gm }) => {
  const games = {
    sorcererNpc: ["sorcererToken", "sorcererPast"],
    ancientNpc: ["ancientReagent", "ancientSchool"],
    openquestNpc: ["openquestTalisman", "openquestSpell"],
    awakeningNpc: ["awakeningItem", "awakeningAffinity"],
  };
  for (const [type, [thing, lore]] of Object.entries(games)) {
    const [from, to] = [await gm.create("Actor", { name: "A", type }), await gm.create("Actor", { name: "B", type })];
    const sheet = await gm.open(to);
    await drop(sheet, "Item", await give(gm, from, "Lore", lore));
    await drop(sheet, "Item", await give(gm, from, "Thing", thing));
    await expect.poll(async () => [await held(gm, from), await held(gm, to)]).toEqual([["Lore"], ["Lore", "Thing"]]);
    await gm.closeWindows();
  }
});

test("a dropped folder gives all that fits, from its subfolders and compendia too", async ({ gm, p1 }) => {
  const ada = await gm.create("Actor", { name: "Ada", type: "streetMage" }, { Player1: 3 });
  const folder = async (name: string, type: string, parent?: string) =>
    (await gm.create("Folder", { name, type, folder: parent })).split(".")[1];
  const kit = await folder("Kit", "Item");
  const pouch = await folder("Pouch", "Item", kit);
  await gm.create("Item", { name: "Rope", type: "streetGear", folder: kit }, { default: 2 });
  await gm.create("Item", { name: "Chalk", type: "streetGear", folder: pouch }, { default: 2 });
  await gm.create("Item", { name: "Crypt", type: "streetPlace", folder: kit }, { default: 2 });
  await p1.sees(await gm.create("Item", { name: "Surprise", type: "streetGear", folder: kit }), { name: "Surprise" });
  const sheet = await p1.open(ada);
  await p1.dragFolder("items", "Kit", sheet.locator(".banner"));
  await expect(p1.notices).toContainText("Ada can't hold Crypt");
  await expect.poll(() => held(gm, ada)).toEqual(["Rope", "Chalk"]);

  const foes = `Folder.${await folder("Foes", "Actor")}`;
  await p1.sees(foes, { name: "Foes" });
  await drop(sheet, "Folder", foes);
  await expect(p1.notices.filter({ hasText: "Foes" })).toContainText("no items");

  const { uuid, names } = await p1.run(() => {
    const { folders, index } = game.packs.get("sorceries.street-gear");
    const [first] = folders.contents;
    return { uuid: first.uuid, names: index.filter((each) => each.folder === first.id).map(({ name }) => name) };
  });
  expect(names.length).toBeGreaterThan(1);
  await drop(sheet, "Folder", uuid);
  await expect.poll(async () => (await held(gm, ada)).toSorted()).toEqual(["Rope", "Chalk", ...names].toSorted());

  await test.step("and so does one that is picked from the list", async () => {
    const hidden = await folder("Kitchen", "Item");
    await p1.sees(await gm.create("Item", { name: "Pan", type: "streetGear", folder: hidden }), { name: "Pan" });
    await p1.useHeaderControl(sheet, "Add from a list…");
    const menu = p1.page.locator(".action-menu");
    await menu.getByRole("searchbox").fill("whole folder · in this world");
    await expect(menu.locator("button:has(img)")).toHaveText([/^\s*Kit Whole/, /Pouch/]);
    await menu.getByRole("button", { name: "Kit" }).click();
    await expect.poll(async () => (await held(gm, ada)).slice(2 + names.length)).toEqual(["Rope", "Chalk"]);
  });
});

test("a player moves a thing with no GM online, and a diagram's link follows it @v14", async ({ gm, p1, table }) => {
  const make = (name: string) => gm.create("Actor", { name, type: "sorcererSorcerer" }, { Player1: 3 });
  const [ada, bo] = [await make("Ada"), await make("Bo")];
  const knife = await give(gm, ada, "Knife", "sorcererWeapon");
  await gm.update(ada, { "system.diagram": [{ id: "a", name: "Knife", uuid: knife }] });
  await p1.sees(ada, { "system.diagram.0.uuid": knife });
  await table.leave(gm);
  await drop(await p1.open(bo), "Item", knife);
  await expect.poll(async () => [await held(p1, ada), await held(p1, bo)]).toEqual([[], ["Knife"]]);
  await p1.sees(ada, { "system.diagram.0.uuid": await p1.itemOf(bo, "Knife") });
  await p1.card.locator("[data-action=undo]").click();
  await expect.poll(async () => [await held(p1, ada), await held(p1, bo)]).toEqual([["Knife"], []]);
});
