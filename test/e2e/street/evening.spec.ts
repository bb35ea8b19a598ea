import { d, expect, test } from "../table/index.ts";
import { button, HP, MANA, row } from "./cast.ts";

test("a whole evening, from making mages to downtime", async ({ gm, p1, p2 }) => {
  let [ada, bo, thug, place] = ["", "", "", ""];
  const sheetOf = (seat: typeof gm) => seat.page.locator(".actor-sheet");
  const [adaSheet, boSheet] = [sheetOf(p1), sheetOf(p2)];

  await test.step("a player with default rights rolls up a mage", async () => {
    await p1.useTool("newCharacter", "street");
    const wizard = p1.page.locator(".sorceries.wizard");
    const next = () => wizard.locator("button[type=submit][aria-disabled=false]").click();
    await p1.choose("The Caretaker's Log", wizard);
    await next();
    await p1.willRoll(d(12, 4, 6, 2), d(6, 5), d(12, 3, 3, 1));
    await wizard.getByRole("button", { name: "Roll", exact: true }).click();
    await expect(wizard.locator(".rolled strong")).toHaveText(["10", "12", "8", "5"]);
    await next();
    await wizard.locator("[name=descriptor]").fill("Boiling tar");
    await p1.choose("Psyche", wizard);
    await next();
    await wizard.locator("[name=name]").fill("Ada");
    await next();
    await expect(adaSheet.locator("[data-item-id] .item-name > a")).toHaveText([
      "Loose Masonry",
      "That'll Hold",
      "Service Door",
    ]);
    ada = await p1.run(() => game.actors.getName("Ada").uuid);
    await p1.sees(ada, { isOwner: true, [HP]: 5, [MANA]: 3, "system.level": 1, "prototypeToken.actorLink": true });
  });

  await test.step("the other takes a random one, and drags a spell from the compendium", async () => {
    await p2.useTool("newCharacter", "street");
    await p2.page.locator("[data-action=randomCharacter]").click();
    await expect(boSheet.locator("[data-item-id]")).toHaveCount(3);
    bo = await p2.run(() => game.actors.find((actor) => actor.isOwner).uuid);
    const typed = { name: "Bo", "system.abilities.body": "14", "system.hp.max": "4", [HP]: "4" };
    for (const [name, value] of Object.entries(typed)) {
      await boSheet.locator(`[name="${name}"]`).fill(value);
      await p2.page.keyboard.press("Tab");
    }
    await gm.sees(bo, { name: "Bo", "system.hp": { value: 4, max: 4 }, "system.abilities.body": 14 });
    await p2.dragFromPack("street-grimoires", "Wet Floor", boSheet);
    await expect(boSheet.locator("[data-item-id]")).toHaveCount(4);
  });

  await test.step("Bo casts it carefully, and everyone sees the card and the Mana", async () => {
    await button(row(boSheet, "Wet Floor").last(), "street.cast").click();
    await expect(p2.dialog).toContainText("1 Mana, leaving 2");
    await expect(p2.dialog).toContainText("Full action");
    await expect(p2.dialog.locator(".odds strong")).toHaveText("0%");
    await p2.confirm();
    for (const seat of [gm, p1, p2]) {
      await expect(seat.card).toContainText("Wet Floor");
      await expect(seat.card).toContainText("−1 Mana");
      await seat.sees(bo, { [MANA]: 2 });
    }
  });

  await test.step("they argue: an opposed save across two clients", async () => {
    await button(adaSheet, "street.oppose").click();
    await p1.choose("Intellect");
    await p1.choose(/\bBo\b/);
    await p1.willRoll(d(20, 9));
    await p1.confirm();
    await expect(p1.card).toContainText("Waiting for an answer");
    await p2.willRoll(d(20, 13));
    await p2.card.getByRole("button", { name: "Body 25%" }).click();
    await expect(gm.card).toContainText("Bo wins");
  });

  await test.step("the GM sets the scene, and a fight begins", async () => {
    await gm.useTool("places", "street");
    await gm.page.locator(".places-panel [data-kind=creepy]").click();
    await expect(gm.page.locator(".places-panel [aria-pressed=true]")).toHaveCount(1);
    await gm.closeWindows();
    place = await gm.run(() => game.items.contents[0].uuid);
    thug = await gm.placeToken(await gm.import("street-foes", "Doorstep Thug"));
    await gm.update(thug, { "system.hp": { value: 9, max: 9 }, "system.abilities.psyche": 10 });
    for (const mage of [ada, bo]) await gm.placeToken(mage);
    await gm.create("Combat", { active: true });
    for (const [seat, sheet, face] of [
      [p1, adaSheet, 15],
      [p2, boSheet, 2],
      [gm, await gm.open(thug), 1],
    ] as const) {
      await seat.page.waitForFunction(() => game.combat);
      await seat.willRoll(d(20, face));
      await button(sheet, "street.initiative").click({ modifiers: ["Shift"] });
      await expect(seat.card).toContainText("Acts on");
    }
    await gm.closeWindows();
    const tracker = await gm.sidebar("combat");
    await expect(tracker.locator("[data-combatant-id] .name")).toHaveText(["Ada", "Bo", "Doorstep Thug"]);
    await expect(tracker.locator("[data-combatant-id]").first()).toContainText("25");
    await tracker.locator("[data-action=startCombat]").click();
    await expect(tracker.locator(".turn").first()).toHaveText("2 quick or 1 full");
    await gm.sidebar("chat");
  });

  await test.step("Ada's prepared spell is quick; overcharged, it brings a catastrophe", async () => {
    await p1.target(thug);
    await button(row(adaSheet, "Loose Masonry"), "street.cast").click();
    await p1.dialog.getByRole("button", { name: /One more/ }).click();
    await expect(p1.dialog.locator(".odds strong")).toHaveText("40%");
    await expect(p1.dialog).toContainText("1d10");
    await p1.willRoll(d(10, 4), d(20, 13), d(6, 4));
    await p1.confirm();
    await expect(p2.card).toContainText("Locked Out");
    await expect(adaSheet.locator(".condition")).toContainText("Until downtime");
    await expect(adaSheet.locator(".turn")).toHaveText("1 quick action");
    await expect(row(adaSheet, "Loose Masonry")).toContainText("Spent");
    await gm.card.getByRole("button", { name: "Take 4" }).click();
    await gm.sees(thug, { [HP]: 5 });
  });

  await test.step("she rushes it a second time, and holds it", async () => {
    await button(row(adaSheet, "Loose Masonry"), "street.cast").click();
    await expect(p1.dialog).toContainText("A full action needs the whole turn");
    await p1.choose("Rushed");
    await expect(p1.dialog).not.toContainText("needs the whole turn");
    await p1.willRoll(d(8, 1), d(20, 12));
    await p1.confirm();
    await expect(gm.card).toContainText(/for rushing\s+12\s+Success/);
    await gm.card.getByRole("button", { name: "Skip" }).click();
    await expect(p1.card).toContainText("Skipped");
    await expect(adaSheet.locator(".turn")).toHaveText("Turn spent");
  });

  await test.step("next round she seizes Mana within the pool, and Bo beyond it", async () => {
    await gm.do(() => game.combat.nextRound());
    await expect(adaSheet.locator(".turn")).toHaveText("2 quick or 1 full");
    for (const [seat, sheet, amount] of [
      [p1, adaSheet, "4"],
      [p2, boSheet, "3"],
    ] as const) {
      await button(sheet, "street.seize").click();
      await seat.dialog.locator("[name=amount]").fill(amount);
      await seat.willRoll(seat === p1 ? d(20, 8) : d(6, 6));
      await seat.confirm();
      await expect(seat.card).toContainText(seat === p1 ? /for seizing\s+8\s+Success/ : "runs dry");
    }
    await expect(p2.card.locator("blockquote")).toBeVisible();
    await gm.sees(ada, { [MANA]: 4 });
    await gm.sees(bo, { [MANA]: 2 });
    await gm.sees(place, { "system.pool.value": 0 });
  });

  await test.step("Ada's Maleficence catches everyone; each saves on their own client", async () => {
    await button(adaSheet, "street.maleficence").click();
    await p1.choose("Everyone nearby");
    await expect(p1.dialog.locator("[name=targets]:checked")).toHaveCount(2);
    await p1.willRoll(d(6, 6, 3));
    await p1.confirm();
    await p2.willRoll(d(20, 1));
    await p2.card.getByRole("button", { name: /^Save/ }).click();
    await expect(gm.card).toContainText("Halved to 4");
    await gm.willRoll(d(20, 11));
    await gm.card.getByRole("button", { name: /^Save/ }).click();
    await p1.sees(bo, { [HP]: 0, statuses: [] });
    await p1.sees(thug, { [HP]: 0, statuses: ["senseless"] });
  });

  await test.step("Bo strikes to kill; the GM confirms it, and Bo thinks better of it", async () => {
    await boSheet.getByRole("button", { name: "Improvise" }).click();
    await p2.choose("Doorstep Thug");
    await p2.choose("With intent to kill");
    await p2.willRoll(d(4, 2));
    await p2.confirm();
    await gm.card.getByRole("button", { name: "Take 2" }).click();
    await expect(p2.card).toContainText("Waiting for the GM");
    await gm.card.getByRole("button", { name: "Confirm the death" }).click();
    await p2.sees(thug, { statuses: ["senseless", "dead"] });
    await p2.card.locator("[data-action=undo]").click();
    await gm.sees(thug, { statuses: ["senseless"] });
  });

  await test.step("a stray brick fells Bo, and the crew takes downtime", async () => {
    await button(boSheet, "street.damage").click();
    await expect(p2.dialog).toContainText("knocks them senseless");
    await p2.confirm();
    await expect(boSheet.locator("[data-status=senseless]")).toHaveAttribute("aria-pressed", "true");
    await gm.useTool("rest", "street");
    await expect(gm.dialog).toContainText("Mana 3 → 3");
    await gm.willRoll(d(6, 2));
    await gm.confirm();
    await p1.sees(bo, { [HP]: 2, [MANA]: 3, statuses: [] });
    await expect(row(adaSheet, "Loose Masonry").locator(".preparation")).toHaveText("Prepared");
  });

  await test.step("Ada gains a Level, and prepares two spells", async () => {
    await button(adaSheet, "street.level").click();
    await p1.willRoll(d(4, 3));
    await p1.confirm();
    await p2.sees(ada, { "system.level": 2, "system.hp": { value: 8, max: 8 }, "system.mana": { value: 4, max: 4 } });
    await button(adaSheet, "street.downtime").click();
    await p1.choose("Service Door");
    await p1.confirm();
    await expect(adaSheet).toContainText("2 of 2 prepared");
  });
});
