import { d, expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";
import { button, currentPlace, GRIMOIRE, row } from "./cast.ts";

test("sheets look right @v14", async ({ gm, p2 }) => {
  const noor = await gm.import("street-mages", "Noor Haddock", "Player1");
  await gm.update(noor, { "system.hp.value": 2, "system.mana.value": 2, "ownership.default": 1 });
  const changes = [{ path: "system.abilities.body", by: -2 }];
  const carries = [{ name: "Pinched toes", trigger: "worn", unit: "open", changes }];
  await gm.update(await gm.itemOf(noor, "Gang Chalk"), { "system.carries": carries });
  await gm.update(noor, { "flags.sorceries.carries": [{ name: "Scorched", trigger: "failedSave", unit: "rest" }] });
  const sheet = await gm.open(noor);
  for (const tab of ["action", "gear", "life", "effects"]) {
    await sheet.locator(`nav [data-tab=${tab}]`).click();
    await looksRight(gm, sheet, `street-mage-${tab}`);
  }
  await looksRight(p2, await p2.open(noor), "street-limited");
  await gm.closeWindows();
  const mortice = await gm.import("street-foes", "Mother Mortice");
  await gm.update(mortice, { "ownership.default": 1 });
  await gm.act("core.condition", null, { name: "Winded", targets: [mortice], rounds: 3, changes });
  await looksRight(gm, await gm.open(mortice), "street-npc");
  await p2.sees(mortice, { "ownership.default": 1 });
  await expect(await p2.open(mortice)).not.toContainText(/Wants|Keyholders/);
  await gm.closeWindows();
  await gm.useTool("quickNpc", "street");
  await gm.page.getByRole("button", { name: /^Minor/ }).click();
  const minor = gm.page.locator(".actor-sheet");
  await looksRight(gm, minor, "street-npc-minor");
  await expect(button(minor, "street.maleficence")).toHaveCount(0);
  await minor.locator("nav [data-tab=details]").click();
  await looksRight(gm, minor, "street-npc-details");
  await minor.locator("[name='system.mana.max']").fill("2");
  await minor.locator("[name='system.mana.max']").press("Tab");
  await expect(button(minor, "street.maleficence")).toHaveCount(1);
  const others = {
    blank: await gm.create("Actor", { name: "Mage", type: "streetMage" }),
    spell: await gm.itemOf(noor, "Loose Masonry"),
    grimoire: GRIMOIRE,
    weapon: await gm.create("Item", { name: "Tyre iron", type: "streetWeapon" }),
    gear: await gm.create("Item", { name: "Torch", type: "streetGear" }),
    place: await gm.import("street-places", "Studio B"),
  };
  for (const [name, uuid] of Object.entries(others)) {
    await gm.closeWindows();
    await looksRight(gm, await gm.open(uuid), `street-${name}`);
  }
  await gm.closeWindows();
  const book = await gm.import("street-grimoires", "Dead Air");
  await gm.update(book, { "system.catastrophes": await gm.import("street-tables", "Catastrophes: Dead Air") });
  const surge = (await gm.open(book)).locator("[data-result]").nth(1);
  await surge.locator("[data-action=editToll]").click();
  await gm.dialog.locator("[name=damage]").fill("2d4");
  await looksRight(gm, gm.dialog, "street-dialog-toll");
  await gm.confirm();
  await surge.getByText("Body save or 2d4 damage").waitFor();
  await surge.locator("[data-does=edit]").click();
  await gm.dialog.locator("[name=name]").fill("Glowing green");
  await gm.confirm();
  await surge.getByText("Glowing green").waitFor();
  await looksRight(gm, gm.page.locator(".item-sheet"), "street-grimoire-own");
  await gm.closeWindows();
  await gm.update(await gm.itemOf(noor, "Service Door"), { "system.carries": [] });
  await gm.useTool("panel", "gm");
  await looksRight(gm, gm.page.locator(".gm-panel"), "street-panel-refresh");
  await gm.page.locator("[data-action=refresh]").click();
  await looksRight(gm, gm.dialog, "street-dialog-refresh");
  await gm.confirm();
  await gm.page.locator("[data-action=refresh]").waitFor({ state: "detached" });
  await gm.closeWindows();
  await gm.import("street-factions", "The Night Service");
  await gm.useTool("places", "street");
  await expect(gm.page.locator(".places-panel")).toContainText("Turf: The Night Service");
  await looksRight(gm, gm.page.locator(".places-panel"), "street-places");
});

test("the wizard looks right @v14", async ({ p1 }) => {
  await p1.useTool("newCharacter", "street");
  const wizard = p1.page.locator(".sorceries.wizard");
  for (const step of [1, 2, 3, 4]) {
    await wizard.locator("[data-action=randomise]").click();
    await wizard.locator("button[type=submit][aria-disabled=false]").waitFor();
    await looksRight(p1, wizard, `street-wizard-${step}`);
    await wizard.locator("button[type=submit]").click();
  }
  await p1.page.locator(".actor-sheet").waitFor();
  await looksRight(p1, p1.card, "street-card-create");
});

test("dialogs and cards look right @v14", async ({ gm, p1 }) => {
  const noor = await gm.import("street-mages", "Noor Haddock", "Player1");
  await gm.update(noor, { "system.mana.value": 6, "system.mana.max": 6 });
  await gm.placeToken(await gm.import("street-mages", "Cassius Penny", "Player2"));
  const thug = await gm.import("street-foes", "Doorstep Thug");
  await p1.target(await gm.placeToken(thug), await gm.placeToken(thug));
  await currentPlace(gm, 6);
  await gm.create("Combat", { active: true });
  const sheet = await p1.open(noor);
  const play = async (name: string, choose = async () => {}) => {
    await choose();
    await looksRight(p1, p1.dialog, `street-dialog-${name}`);
    const before = await gm.cards.count();
    await p1.confirm();
    await gm.cards.nth(before).waitFor();
    await gm.card
      .locator(".step.open [data-act='street.hold'], .step.open [data-act='street.catastrophe']")
      .waitFor({ state: "detached" });
    await looksRight(gm, gm.card, `street-card-${name}`);
  };

  await p1.willRoll(d(10, 7), d(20, 20), d(6, 3));
  await button(row(sheet, "Loose Masonry"), "street.cast").click();
  await play("cast", () => p1.dialog.locator("[name=extraMana]").fill("1"));
  await gm.card.locator("[data-action=overrule]").click();
  await looksRight(gm, gm.dialog, "street-dialog-overrule");
  await gm.closeWindows();
  for (const action of [
    "maleficence",
    "save",
    "oppose",
    "seize",
    "attack",
    "initiative",
    "damage",
    "downtime",
    "level",
  ]) {
    await button(sheet, `street.${action}`).click();
    await play(action);
  }
  await gm.card.locator("[data-action=undo]").click();
  await gm.card.locator(".undone").waitFor();
  await looksRight(gm, gm.card, "street-card-undone");
  await gm.do(() => game.combat.startCombat());
  await sheet.locator(".turn").waitFor();
  await looksRight(p1, sheet, "street-mage-fighting");
  const apprentice = await gm.import("street-foes", "Keyholder Apprentice");
  await gm.act("core.crowd", apprentice, { count: 2 });
  await looksRight(gm, await gm.sidebar("combat"), "street-tracker");
  const first = await gm.run(() => game.actors.getName("Keyholder Apprentice 1").uuid);
  await looksRight(gm, await gm.open(first), "street-npc-fighting");
  await gm.closeWindows();
  await gm.import("street-factions", "The Receivers");
  await gm.useTool("rest", "street");
  await gm.choose(/A meter on every street/);
  await looksRight(gm, gm.dialog, "street-dialog-party");
  await looksRight(gm, await gm.sidebar("actors"), "street-tools");
});
