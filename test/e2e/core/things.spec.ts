// Handing things over by clicks and drags. test/engine/giving.test.ts has the rules.
import type { Locator } from "@playwright/test";
import { button, mage, row, thug } from "../street/cast.ts";
import { expect, type Seat, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

/** An actor's gear in its order, such as `["Rope 1", "Chalk 5"]`. */
const gear = (seat: Seat, actor: string) => () =>
  seat.run(
    (uuid) =>
      foundry.utils
        .fromUuidSync(uuid)
        ?.items.filter(({ type }) => type === "streetGear")
        .toSorted((a, b) => a.sort - b.sort)
        .map(({ name, system }) => `${name} ${system.quantity}`),
    actor,
  );

function stock(gm: Seat, actor: string, stacks: Record<string, number>): Promise<void> {
  const sources = Object.entries(stacks).map(([name, quantity]) => ({
    name,
    type: "streetGear",
    system: { quantity, description: `<p>${name}, much the worse for wear.</p>` },
  }));
  return gm.do(
    ([uuid, items]) => foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", items),
    [actor, sources],
  );
}

async function openAt(seat: Seat, actor: string, left: number): Promise<Locator> {
  const sheet = await seat.open(actor);
  await seat.do(
    ([uuid, to]) => foundry.utils.fromUuidSync(uuid).sheet.setPosition({ left: to, top: 0 }),
    [actor, left],
  );
  return sheet;
}

async function openGear(seat: Seat, actor: string): Promise<Locator> {
  const sheet = await openAt(seat, actor, 0);
  await sheet.locator("nav [data-tab=gear]").click();
  return sheet;
}

const drag = (sheet: Locator, name: string, onto: Locator) => row(sheet, name).locator("img").dragTo(onto);

test("a player gives by sheet, token and dialog; the friend refuses; the rest goes in the stash @host", async ({
  gm,
  p1,
  p2,
}) => {
  const looks = test.info().project.name === "v14" ? looksRight : async () => {};
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  await gm.placeToken(bo, { x: 1300, y: 300 });
  await gm.update(bo, { "ownership.default": 1 });
  await stock(gm, ada, { Rope: 1, Lamp: 1, Flask: 1, Chalk: 5 });
  const mine = await openGear(p1, ada);
  await looks(p1, mine, "things-gear");
  await drag(mine, "Rope", await p1.token(bo));
  await expect.poll(gear(p2, bo)).toEqual(["Rope 1"]);
  const theirs = await openAt(p1, bo, 900);
  await drag(mine, "Lamp", theirs.locator(".limited-page .banner"));
  await expect.poll(gear(p2, bo)).toEqual(["Rope 1", "Lamp 1"]);
  await gm.update(bo, { "ownership.default": 2 });
  await drag(mine, "Flask", theirs.locator(".seal"));
  await expect.poll(gear(p2, bo)).toEqual(["Rope 1", "Lamp 1", "Flask 1"]);

  // Nothing but a gift gets through.
  await p1.sees(await gm.create("Item", { name: "Crown", type: "streetGear" }, { default: 2 }), { name: "Crown" });
  await openAt(p1, bo, 0);
  await p1.dragFromSidebar("items", "Crown", theirs.locator(".seal"));
  await expect(p1.notices).toHaveText([/You don't own Bo/]);
  await p1.do(() => ui.notifications.clear());
  await p1.close(theirs);

  await button(row(mine, "Chalk"), "core.give").click();
  await p1.dialog.locator("[name=quantity]").fill("2");
  await p1.choose("Bo");
  await looks(p1, p1.dialog, "things-give");
  await p1.confirm();
  await expect.poll(gear(p1, ada)).toEqual(["Chalk 3"]);
  await expect(p2.card).toContainText("Gets 2 × Chalk");
  await looks(p2, p2.card, "things-gift");
  await expect(button(p1.card, "core.refuse")).toHaveCount(0);
  await button(p2.card, "core.refuse").click();
  await expect.poll(gear(p1, ada)).toEqual(["Chalk 5"]);
  await expect.poll(gear(p2, bo)).toEqual(["Rope 1", "Lamp 1", "Flask 1"]);
  await looks(p2, p2.card, "things-refused");

  await button(row(mine, "Chalk"), "core.give").click();
  await p1.choose("The party's stash");
  await p1.confirm();
  await mine.getByRole("button", { name: "Stash" }).click();
  await expect(row(p1.page.locator(".actor-sheet", { hasText: "The party's stash" }), "Chalk")).toContainText("×5");
  const own = await openGear(p2, bo);
  await p2.useTool("stash", "gm");
  const stash = await openAt(p2, "Actor.sorceriesStash00", 900);
  await looks(p2, stash, "things-stash");
  await drag(stash, "Chalk", own.locator(".seal"));
  await p2.dialog.locator("[name=quantity]").fill("1");
  await p2.confirm();
  await expect.poll(gear(p1, "Actor.sorceriesStash00")).toEqual(["Chalk 4"]);
  await expect.poll(gear(p1, bo)).toEqual(["Rope 1", "Lamp 1", "Flask 1", "Chalk 1"]);
  expect(await gm.placeToken("Actor.sorceriesStash00")).toBe("Actor.sorceriesStash00");

  // Whoever owns only the stash still needs a character.
  await gm.setSetting("games", ["street"]);
  await gm.do((uuid) => foundry.utils.fromUuidSync(uuid).delete(), bo);
  await p2.reload({ welcome: true });
  await expect(p2.page.locator(".picker")).toBeVisible();
});

test("a fallen foe is looted, and a row's menu shows, moves and deletes @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const foe = await gm.placeToken(await thug(gm));
  await stock(gm, foe, { Key: 1, Pills: 6, Ring: 1 });
  await gm.create("Combat", { active: true });
  await gm.useHud(foe, "combat");
  const tracker = await gm.sidebar("combat");
  await tracker.locator(".foe").waitFor();
  await expect(button(tracker, "core.openLoot")).toHaveCount(0);
  const sheet = await openGear(p1, ada);
  const toggleDead = () => gm.do((uuid) => foundry.utils.fromUuidSync(uuid).toggleStatusEffect("dead"), foe);
  await toggleDead();
  await button(tracker, "core.openLoot").click();
  await looksRight(gm, tracker, "things-tracker");
  await looksRight(gm, gm.dialog, "things-open");
  await gm.confirm();

  await p1.card.getByRole("button", { name: "Loot as Ada" }).click();
  await looksRight(p1, p1.card, "things-loot-card");
  await p1.choose("Pills");
  await expect(p1.dialog.locator("[name=quantity]")).toHaveValue("6");
  await looksRight(p1, p1.dialog, "things-loot");
  await p1.confirm();
  await expect.poll(gear(p1, ada)).toEqual(["Pills 6"]);

  // The token's HUD changes only an effect of the foe's, and the sheet and the card follow it both ways.
  const ways = p1.page.locator("[data-act='core.loot']");
  await expect(ways).toHaveCount(2);
  await toggleDead();
  await expect(ways).toHaveCount(0);
  await toggleDead();
  await expect(ways).toHaveCount(2);
  await button(sheet, "core.loot").click();
  await p1.confirm();
  await expect.poll(gear(p1, ada)).toEqual(["Pills 6", "Key 1"]);
  await sheet.locator(".banner").evaluate(
    (banner, uuid) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      banner.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    await gm.itemOf(foe, "Ring"),
  );
  await expect.poll(gear(gm, foe)).toEqual([]);
  await expect(ways).toHaveCount(0);

  const menu = p1.page.locator(".action-menu");
  const more = sheet.getByRole("button", { name: "More for Ring" });
  await more.click();
  await looksRight(p1, menu, "things-menu");
  await expect(menu.locator("[data-action=choose]")).toHaveText([
    "Show in chat",
    "Put on the hotbar",
    "Move up",
    "Delete",
  ]);
  await p1.page.keyboard.press("Tab");
  await p1.page.keyboard.press("Tab");
  await p1.page.keyboard.press("Enter");
  await expect.poll(gear(gm, ada)).toEqual(["Pills 6", "Ring 1", "Key 1"]);
  await expect(more).toBeFocused();
  await more.click();
  await button(menu, "core.show").click();
  await expect(p1.card).toContainText("Ring, much the worse for wear.");
  await looksRight(p1, p1.card, "things-shown");
  await more.click();
  await menu.getByRole("button", { name: "Delete" }).click();
  await p1.agree();
  await expect.poll(gear(gm, ada)).toEqual(["Pills 6", "Key 1"]);
  await looksRight(p1, await p1.open(await p1.itemOf(ada, "Pills")), "things-item");
});
