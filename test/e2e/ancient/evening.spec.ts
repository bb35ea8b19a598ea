import { d, expect, test } from "../table/index.ts";
import { HEALTH, hits, press, row, WILLPOWER } from "./cast.ts";

test("a whole evening, from awakening to a new school", async ({ gm, p1, p2 }) => {
  let [ada, bo, foe] = ["", "", ""];
  const [adaSheet, boSheet] = [p1.page.locator(".actor-sheet"), p2.page.locator(".actor-sheet")];
  const quick = { skipDialog: true };

  await test.step("a player with default rights awakens a sorcerer", async () => {
    await p1.useTool("newCharacter", "ancient");
    const wizard = p1.page.locator(".sorceries.wizard");
    const next = () => wizard.locator("button[type=submit][aria-disabled=false]").click();
    await p1.choose("Celestial", wizard);
    await wizard.locator("[name=willpower]").fill("6");
    await expect(wizard).toContainText("needs Willpower 7");
    await wizard.locator("[name=willpower]").fill("8");
    await p1.page.keyboard.press("Tab");
    await expect(wizard).not.toContainText("needs Willpower 7");
    await next();
    await p1.choose("Occult", wizard);
    await next();
    await p1.choose("Destruction", wizard);
    await next();
    await wizard.locator("[name=name]").fill("Ada");
    await next();
    await expect(row(adaSheet, "Destruction")).toBeVisible();
    ada = await p1.run(() => game.actors.getName("Ada").uuid);
    await p1.sees(ada, {
      isOwner: true,
      [WILLPOWER]: 8,
      "system.tier": "celestial",
      "system.abilities.occult.rating": 4,
    });
  });

  await test.step("the other takes a random one, and a fight begins", async () => {
    await p2.useTool("newCharacter", "ancient");
    await p2.page.locator("[data-action=randomCharacter]").click();
    await expect(boSheet.locator("li[data-item-id]").first()).toBeVisible();
    bo = await p2.run(() => game.actors.find((actor) => actor.isOwner).uuid);
    await gm.update(bo, { name: "Bo" });
    foe = await gm.placeToken(await gm.import("ancient-foes", "Sister Cinder"));
    await gm.create("Combat", { active: true });
    await p1.page.waitForFunction(() => game.combat);
    await p1.willRoll(d(10, 7));
    await press(adaSheet, "initiative", quick);
    await expect(gm.card).toContainText("Acts on 11");
    await gm.do(() => game.combat.startCombat());
  });

  await test.step("Ada shapes a blast over two rolls", async () => {
    await press(row(adaSheet, "Destruction"), "cast");
    await p1.dialog.locator("[name=aspect1]").selectOption({ label: "10 dice, lethal (5 successes)" });
    await p1.choose("Artifact");
    await expect(p1.dialog).toContainText(/Difficulty 7\s*Base 9 − Means 2/);
    await p1.willRoll(d(10, 7, 7, 10, 1, 2, 2, 2, 2, 2, 6));
    await p1.confirm();
    await expect(p2.card).toContainText("3 successes");
    await p1.willRoll(hits(2));
    await press(p1.card, "shape");
    await expect(p1.dialog).toContainText("already acted this turn");
    await p1.confirm();
    await expect(adaSheet.locator(".gathered strong")).toHaveText("5 of 5");
    await gm.sees(ada, { [WILLPOWER]: 6 });
  });

  await test.step("Sister Cinder notices and counters, and the rest is released at her", async () => {
    await press(gm.card, "notice");
    await gm.choose("Sister Cinder");
    await gm.confirm();
    await gm.willRoll(hits(2, 9));
    await press(gm.card, "counter", quick);
    await expect(adaSheet.locator(".gathered strong")).toHaveText("3 of 5");
    await press(adaSheet, "release");
    await p1.dialog.locator("[name=aspect1]").selectOption("4");
    await expect(p1.dialog).toContainText("1 success more than the spell has");
    await p1.dialog.locator("[name=aspect1]").selectOption("3");
    await p1.choose("Sister Cinder");
    await p1.willRoll(hits(4, 6));
    await p1.confirm();
    await expect(gm.card).toContainText("4 Lethal");
    await gm.willRoll(hits(1, 3));
    await press(gm.card, "soak");
    await gm.sees(foe, { [HEALTH]: 4, [WILLPOWER]: 7 });
    await gm.sees(ada, { [WILLPOWER]: 7 });
  });

  await test.step("she shoots Bo, who soaks on his own screen", async () => {
    await gm.update(bo, { "system.attributes.stamina": 2 });
    await press(await gm.open(foe), "attack");
    await gm.choose(/\bBo\b/);
    await gm.willRoll(hits(2, 5), hits(3, 4));
    await gm.confirm();
    await p2.willRoll(hits(1, 2));
    await press(p2.card, "soak");
    await expect(boSheet.locator(".health .lethal")).toHaveCount(2);
    await gm.closeWindows();
  });

  await test.step("Ada gathers reagents, and gains a school by a Working", async () => {
    await p1.dragFromPack("ancient-workings", "Gain a School", adaSheet);
    for (const name of ["Desert Salt", "Grave Honey", "Prison Key"])
      await p1.dragFromPack("ancient-gear", name, adaSheet);
    await adaSheet.locator("nav [data-tab=workings]").click();
    await row(adaSheet, "Desert Salt").locator("[data-action=openItem]").click();
    const item = p1.page.locator(".item-sheet");
    await item.locator("[name='system.quantity']").fill("4");
    await p1.close(item);
    await row(adaSheet, "Gain a School").locator("[data-action=openItem]").click();
    await expect(item).toContainText("can't start without");
    await p1.choose("Basic", item);
    await p1.choose("Resonant and mundane", item);
    await expect(item.locator(".dial-box")).toContainText("rolls left: 5");
    await p1.willRoll(hits(5));
    await press(item, "work");
    await expect(p1.dialog).toContainText("Uses up Desert Salt ×1, Grave Honey ×1");
    await p1.confirm();
    await press(item, "complete");
    await p1.dialog.locator("[name=school]").selectOption({ label: "Healing" });
    await p1.confirm();
    await expect(p2.card).toContainText("Gains the school of Healing");
    await expect(row(adaSheet, "Healing")).toHaveCount(1);
    await gm.sees(await gm.itemOf(ada, "Desert Salt"), { "system.quantity": 3 });
  });

  await test.step("a day passes, and the GM takes it back", async () => {
    await gm.useTool("rest", "ancient");
    await expect(gm.dialog).toContainText("Willpower 7 → 8");
    await gm.confirm();
    await p1.sees(ada, { [WILLPOWER]: 8 });
    await p2.sees(bo, { [HEALTH]: 6 });
    await gm.card.locator("[data-action=undo]").click();
    await p1.sees(ada, { [WILLPOWER]: 7 });
    await p2.sees(bo, { [HEALTH]: 5 });
  });
});
