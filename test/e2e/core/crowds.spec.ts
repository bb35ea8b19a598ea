import type { Locator } from "@playwright/test";
import { HP, mage } from "../street/cast.ts";
import { clicksIn } from "../table/clicks.ts";
import { expect, type Seat, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

async function addSix(gm: Seat, row: Locator): Promise<void> {
  await row.click({ button: "right" });
  await gm.page.getByText("Add some to the fight").click();
  await gm.confirm();
}

test("six foes join a fight in 3 clicks, and all attack in 5, on one card each time", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 60, max: 60 } });
  const master = await gm.import("street-foes", "Doorstep Thug");
  const row = (await gm.sidebar("actors")).locator("[data-entry-id]", { hasText: "Doorstep Thug" });
  expect(await clicksIn(gm, () => addSix(gm, row))).toBe(3);
  await expect(gm.card).toContainText("6 join the fight.");
  await expect(gm.cards).toHaveCount(1);

  await p1.act("street.initiative", ada);
  await gm.do(() => game.combat.rollAll().then(() => game.combat.startCombat()));
  await expect(gm.cards).toHaveCount(3);
  await gm.sidebar("chat");
  await looksRight(gm, gm.card, "crowd-initiative");

  const attack = async () => {
    await (await gm.sidebar("combat")).locator("[data-together]").first().click();
    await gm.choose("Ada");
    await looksRight(gm, gm.dialog, "crowd-together");
    await gm.confirm();
  };
  expect(await clicksIn(gm, attack)).toBeLessThanOrEqual(5);
  await expect(gm.cards).toHaveCount(4);
  await looksRight(gm, gm.tracker, "crowd-tracker");

  // The next three blows are on show, and the rest move up as those are answered.
  const [blows, queue] = [p1.card.getByRole("button", { name: /^Take/ }), p1.card.locator(".queue > summary")];
  await expect(blows).toHaveCount(3);
  await expect(p1.card.locator(".queue > .step", { hasText: "Crowbar" })).toHaveCount(3);
  await queue.getByText("3 more are waiting").click();
  await blows.nth(5).click();
  await expect(queue).toHaveText("2 more are waiting for an answer");
  await expect(blows).toHaveCount(3);
  await looksRight(p1, p1.card, "crowd-queue");
  await p1.card.getByRole("button", { name: "Answer all of mine" }).click();
  await expect(p1.card.locator(".step.open")).toHaveCount(0);
  expect(await p1.read(ada, HP)).toBeLessThanOrEqual(54);
  await expect((await p1.sidebar("combat")).locator(".foe")).toHaveCount(0);

  await (await gm.sidebar("combat")).getByRole("button", { name: "Keep Doorstep Thug 2" }).click();
  await expect(gm.cards).toHaveCount(5);
  await gm.do(() => game.combat.delete());
  await expect(gm.card).toContainText("5 left with the fight");
  await expect
    .poll(() => gm.run(() => game.actors.map(({ name }) => name).sort()))
    .toEqual(["Ada", "Doorstep Thug", "Doorstep Thug 2"]);
  expect(await gm.read(master, HP)).toBe(await gm.read(master, "system.hp.max"));
});

test("a crowd comes from a compendium's list or its sheet, with no scene @v14 @host", async ({ ownWorld }) => {
  const gm = await (await ownWorld()).table.join("Gamemaster");
  await gm.do(async () => {
    await game.scenes.active.delete();
    await game.packs.get("sorceries.street-foes").render(true);
  });
  const row = gm.page.locator(".compendium-directory [data-entry-id]", { hasText: "Doorstep Thug" });
  await addSix(gm, row);
  await expect(gm.card).toContainText("6 join the fight.");
  await row.click();
  await gm.page.locator(".actor-sheet").getByRole("button", { name: "Add some to the fight" }).click();
  await looksRight(gm, gm.dialog, "crowd-dialog");
  await gm.confirm();
  await expect((await gm.sidebar("combat")).locator("[data-combatant-id]")).toHaveCount(12);
  await expect(gm.tracker).toContainText("Doorstep Thug 12");
});

test("every game makes a quick NPC in 2 clicks, whose health and attacks are in the tracker @v14", async ({ gm }) => {
  const directory = await gm.sidebar("actors");
  const games = await directory.locator(".sorceries:has(> .tools [data-tool=quickNpc])").all();
  expect(games).toHaveLength(5);
  for (const tools of games) {
    const make = async () => {
      await tools.locator("[data-tool=quickNpc]").click();
      await gm.page.getByRole("button", { name: /^Dangerous/ }).click();
    };
    expect(await clicksIn(gm, make)).toBe(2);
    const sheet = gm.page.locator(".actor-sheet");
    await expect(sheet.getByLabel("Wants")).not.toHaveValue("");
    await sheet.getByRole("button", { name: "Add some to the fight" }).click();
    await gm.dialog.getByLabel("How many", { exact: true }).fill("2");
    await gm.confirm();
    await gm.closeWindows();
  }
  const tracker = await gm.sidebar("combat");
  await expect(tracker.locator("[data-combatant-id]:has(.health):has(.foe [data-choices])")).toHaveCount(10);
  await expect(tracker.locator(".together")).toHaveCount(5);
  await looksRight(gm, tracker, "crowd-mixed-tracker");
});
