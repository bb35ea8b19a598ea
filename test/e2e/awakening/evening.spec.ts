import { d, expect, test } from "../table/index.ts";
import { button, cardsLeft, chronicle, HEALTH, IQ, NERVE, openTable, TOP } from "./cast.ts";

test("a whole evening, from the spread to Chapter End", async ({ gm, p1, p2 }) => {
  let [ada, bo, guard] = ["", "", ""];
  const [adaSheet, boSheet] = [p1, p2].map((seat) => seat.page.locator(".actor-sheet"));

  await test.step("a player with default rights lays a spread in a new world", async () => {
    await p1.useTool("newCharacter", "awakening");
    const wizard = p1.page.locator(".sorceries.wizard");
    const next = () => wizard.locator("button[type=submit][aria-disabled=false]").click();
    await gm.willRoll(TOP, TOP, TOP, TOP, TOP, TOP);
    for (const part of ["past", "present"]) {
      await wizard.locator(`[name=${part}]`).fill(`My ${part}.`);
      await wizard.getByRole("button", { name: "Deal" }).click();
      await next();
    }
    await wizard.locator("[name=card6]").selectOption({ label: "Eight of Wands" });
    await next();
    const choose = (card: string, as: string) =>
      wizard.getByRole("group", { name: card }).getByRole("button", { name: as }).click();
    await choose("The Empress", "NPC");
    await wizard.locator("[name=awakeningBond0Name]").fill("Aunt <b>Kora</b>");
    await choose("The Fool", "Item");
    await wizard.locator("[name=awakeningItem0Name]").fill("A bindle");
    await expect(wizard).toContainText("two or three Meaningful NPCs");
    await next();
    for (const attribute of ["audacity", "nerve", "iq"]) {
      await wizard.locator(`[data-attribute=${attribute}][data-by="1"]`).click();
      await wizard.locator(`[name=${attribute}]`).fill(`Because of ${attribute}.`);
    }
    await expect(wizard.locator('[data-by="1"]:enabled')).toHaveCount(0);
    await next();
    await wizard.locator("[name=name]").fill("Ada");
    await next();
    await expect(adaSheet.locator(".tableau .card-name")).toHaveText([
      "The Fool",
      "The Magician",
      "The High Priestess",
      "The Empress",
      "The Emperor",
      "The Hierophant",
      "Eight of Wands",
    ]);
    ada = await p1.run(() => game.actors.getName("Ada").uuid);
    await p1.sees(ada, {
      [NERVE]: 2,
      [IQ]: 2,
      "system.attributes.legend.value": 0,
      "system.reasons.nerve": "Because of nerve.",
      "system.spread.present.reading": "My present.",
    });
    expect(await cardsLeft(gm)).toBe(71);
  });

  await test.step("a click on a card makes an Item with a modifier", async () => {
    await adaSheet.getByRole("button", { name: "The Emperor" }).click();
    await p1.choose("Meaningful Item");
    await p1.dialog.locator("[name=name]").fill("Chains");
    await p1.dialog.locator("[name=modifier]").fill("-2");
    await p1.dialog.locator("[name=attribute]").selectOption({ label: "Audacity" });
    await p1.choose("Always applies");
    await p1.confirm();
    await expect(adaSheet.locator("[data-attribute=audacity] b")).toHaveText("+0");
    await adaSheet.locator("nav [data-tab=meaningful]").click();
    await expect(adaSheet.locator(".tab.active .item-name > a")).toHaveText(["Aunt <b>Kora</b>", "A bindle", "Chains"]);
  });

  await test.step("a guest takes a random Sidekick, and drags in a weapon", async () => {
    await (await openTable(p2)).getByRole("button", { name: "New Sidekick" }).click();
    await p2.page.locator("[data-action=randomCharacter]").click();
    await expect(boSheet.locator(".tableau .card-name")).toHaveCount(3);
    await p2.do(() => foundry.applications.instances.get("sorceries-awakening-table").close({ animate: false }));
    bo = await p2.run(() => game.actors.find((actor) => actor.isOwner).uuid);
    const { resourcefulness, audacity, nerve, legend, iq } = await p2.read(bo, "system.attributes");
    expect([resourcefulness.value + audacity.value + nerve.max + legend.value, iq.max]).toEqual([3 + 4, 0]);
    await p2.dragFromPack("awakening-items", "Boathook", boSheet);
    await expect(boSheet.locator("[data-item-id]")).toHaveCount(3);
  });

  await test.step("the Worldkeeper draws a Situation and makes an NPC", async () => {
    const table = await openTable(gm);
    await table.getByRole("button", { name: "Situation" }).click();
    await gm.dialog.locator("[name=card]").selectOption({ label: "Nine of Swords" });
    await gm.confirm();
    await expect(p1.card).toContainText("An Ambush");
    await table.getByRole("button", { name: "New NPC" }).click();
    await gm.dialog.locator("[name=name]").fill("Guard");
    await gm.dialog.locator("[name=knowledge]").selectOption({ label: "3: Workman" });
    await gm.confirm();
    await expect(gm.page.locator(`.actor-sheet [name="${HEALTH}"]`)).toHaveValue("2");
    guard = await gm.placeToken(await gm.run(() => game.actors.getName("Guard").uuid));
    await gm.closeWindows();
  });

  await test.step("Ada misses a DC by 3, and pays", async () => {
    await adaSheet.locator("[data-attribute=nerve]").click();
    await expect(p1.dialog.locator(".odds strong")).toHaveText(["2.78%", "55.56%", "33.33%", "8.33%"]);
    await p1.willRoll(d(6, 1, 3));
    await p1.confirm();
    await expect(p2.card).toContainText("Partial success");
    await p1.card.getByRole("button", { name: "Pay in the story" }).click();
    await expect(gm.card).toContainText("Success, at a price");
  });

  await test.step("she Channels the Mystic, and the guard fails to shake it off on a tie", async () => {
    await button(adaSheet, "channel").click();
    await expect(p1.dialog).toContainText("1 IQ, leaving 1");
    await p1.dialog.locator("[name=card]").selectOption({ label: "Two of Swords" });
    await p1.confirm();
    await expect(p2.card).toContainText("Cantrip");
    await button(p1.card, "shape").click();
    await p1.dialog.locator("[name=name]").fill("Flash");
    await p1.dialog.locator("[name=lesser]").fill("A blink of light.");
    await p1.choose("Guard");
    await p1.willRoll(d(6, 4, 3));
    await p1.confirm();
    await gm.willRoll(d(6, 2, 4));
    await button(gm.card, "contest").click();
    await expect(p1.card).toContainText("Caught up in the magic");
    await adaSheet.locator("nav [data-tab=magic]").click();
    await button(adaSheet, "cast").click({ modifiers: ["Shift"] });
    await expect(p2.card).toContainText("A blink of light.");
    await p1.sees(ada, { [IQ]: 1 });
  });

  await test.step("a fight: the guard hurts Ada, and the Sidekick fells him", async () => {
    await gm.create("Combat", { active: true });
    await p1.target(guard);
    await p1.willRoll(d(6, 1, 2));
    await button(adaSheet, "first").click({ modifiers: ["Shift"] });
    await gm.willRoll(d(6, 2, 2), d(6, 6, 5));
    await button(gm.card, "contest").click();
    await expect.poll(() => gm.run(() => game.combat.turns.map(({ name }) => name))).toEqual(["Guard", "Ada"]);
    await gm.do(() => game.combat.startCombat());
    await button(await gm.open(guard), "cuff").click();
    await gm.choose("Ada");
    await gm.confirm();
    await gm.closeWindows();
    await p1.willRoll(d(6, 3, 3));
    await button(p1.card, "contest").click();
    await p1.sees(ada, { [NERVE]: 1 });

    await p2.target(guard);
    await boSheet.locator("nav [data-tab=meaningful]").click();
    await p2.willRoll(d(6, 6, 5));
    await button(boSheet.locator(".tab.active"), "cuff").click({ modifiers: ["Shift"] });
    await expect(gm.card).toContainText("Must beat");
    await gm.willRoll(d(6, 1, 2));
    await button(gm.card, "contest").click();
    await gm.sees(guard, { [HEALTH]: 0 });
    await expect(gm.card).toContainText("ready to Flee or Petition");

    await button(adaSheet, "petition").click({ modifiers: ["Shift"] });
    await gm.card.getByRole("button", { name: "Accept" }).click();
    await expect(p2.card).toContainText("Peace");
  });

  await test.step("Chapter End restores, asks, reshuffles and writes it all down", async () => {
    await gm.useTool("rest", "awakening");
    await expect(gm.dialog).toContainText("Nerve 1 → 2 · IQ 1 → 2");
    await gm.dialog.locator("[name=title]").fill("The Gate");
    await gm.confirm();
    await button(p1.card, "reflect").click();
    await p1.choose("Win a major success");
    await p1.choose("Nerve");
    await p1.dialog.locator("[name=nerve]").fill("I stood my ground.");
    await p1.dialog.locator("[name=priorities]").fill("Find a bed.");
    await p1.confirm();
    await p1.sees(ada, { "system.attributes.nerve": { value: 3, max: 3 }, [IQ]: 2, "system.xp": 1 });
    await gm.act("core.endEvening", null, {});
    await expect
      .poll(() => chronicle(p2))
      .toMatch(/^Chapter 1: The Gate.*Two of Swords.*Flash.*Evening 1.*I stood my ground.*Find a bed/s);
    expect(await cardsLeft(gm)).toBe(78);
    await gm.sees(guard, { [HEALTH]: 0 });
  });
});
