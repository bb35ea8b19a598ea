import { expect, type Seat, test } from "../table/index.ts";
import { button, d10, pool, press, thug } from "./cast.ts";

test("a whole evening, from the first Binding to the end of a Kicker", async ({ gm, p1, p2 }) => {
  let [ada, bo, moth, vesper, foe] = ["", "", "", "", ""];
  const [adaSheet, boSheet] = [p1, p2].map(({ page }) => page.locator(".actor-sheet").first());
  const wizard = p1.page.locator(".sorceries.wizard");
  const next = () => wizard.locator("button[type=submit][aria-disabled=false]").click();
  const fill = async (values: Record<string, string>) => {
    for (const [name, value] of Object.entries(values)) await wizard.locator(`[name=${name}]`).fill(value);
  };
  const uuidOf = async (name: string) =>
    (await gm.page.waitForFunction((wanted) => game.actors.getName(wanted)?.uuid, name)).jsonValue();

  await test.step("a player with default rights makes a sorcerer and binds her first demon", async () => {
    await p1.useTool("newCharacter", "sorcerer");
    await fill({ stamina: "3", will: "5", lore: "3" });
    await expect(wizard).toContainText("Points spent: 11 of 10");
    await expect(wizard.locator("[name=coverFrom] option")).toHaveText(["Will", "Stamina"]);
    await fill({ lore: "2" });
    await next();
    await fill({ name: "Ada", priceIs: "Can't sleep", kicker: "The grave is empty" });
    await next();
    await fill({ demonName: "Moth", need: "Lamplight" });
    await p1.choose("Parasite", wizard);
    await next();
    await p1.choose("Special Damage", wizard);
    const conferred = wizard.locator("[data-key=field-conferred]");
    await p1.choose("Vitality", conferred);
    await expect(wizard).toContainText("Stamina 2, Lore 2, Will 3, Power 3");
    await gm.willRoll(pool(5, 9, 8), pool(3, 5), pool(5, 2), pool(3, 7));
    await next();
    [ada, moth] = [await uuidOf("Ada"), await uuidOf("Moth")];
    await p1.sees(ada, { isOwner: true, "system.humanity": 4, "system.cover": 5 });
    await p1.sees(moth, { isOwner: false, "system.master": ada, "system.binding": 2 });
    await expect(adaSheet.locator(".lent button")).toHaveText(["Vitality"]);
  });

  await test.step("the other takes a random one, and a weapon from the compendium", async () => {
    await p2.useTool("newCharacter", "sorcerer");
    await p2.page.locator("[data-action=randomCharacter]").click();
    await expect(boSheet.locator(".servant")).toHaveCount(1);
    bo = await p2.run(() => game.actors.find((actor) => actor.isOwner).uuid);
    const { stamina, will, lore, kicker } = await p2.read(bo, "system");
    expect([stamina + will + lore, kicker !== ""]).toEqual([10, true]);
    await gm.update(bo, { name: "Bo", "system.stamina": 4, "system.will": 3 });
    await gm.do(([uuid]) => game.actors.find((actor) => actor.system.master === uuid).delete(), [bo]);
    await expect(boSheet.locator(".servant")).toHaveCount(0);
    await p2.dragFromPack("sorcerer-gear", "Knife", boSheet);
    await expect(button(boSheet.locator(".item-row"), "attack")).toBeVisible();
  });

  await test.step("Ada puts Bo on her diagram, and drags him to its centre", async () => {
    await adaSheet.locator("nav [data-tab=diagram]").click();
    await press(adaSheet, "Person, place or thing");
    await adaSheet.locator("[name='system.diagram.0.name']").fill("Bo");
    await p1.page.keyboard.press("Tab");
    const node = adaSheet.locator(".node", { hasText: "Bo" });
    await node.dragTo(adaSheet.locator(".diagram"));
    await gm.sees(ada, { "system.diagram.0.x": 50, "system.diagram.0.y": 50 });
    await node.press("ArrowLeft");
    await gm.sees(ada, { "system.diagram.0.x": 46 });
    const { width, height } = (await adaSheet.locator(".diagram").boundingBox())!;
    await node.click();
    await adaSheet.locator(".diagram").click({ position: { x: width * 0.25, y: height * 0.75 } });
    await gm.sees(ada, { "system.diagram.0.x": 25, "system.diagram.0.y": 75 });
    await p1.dragFromSidebar("actors", "Moth", adaSheet.locator(".diagram"));
    await gm.sees(ada, { "system.diagram.1.uuid": moth });
    await adaSheet.locator("nav [data-tab=play]").click();
  });

  await test.step("they argue across two clients, and the GM adds a die to Ada's roll", async () => {
    await adaSheet.locator("[data-score=will]").click();
    await p1.choose(/\bBo\b/);
    await p1.choose("Price −1");
    await expect(p1.dialog).toContainText("Will 5, −1 Price");
    await p1.willRoll(d10(8, 7, 2, 1));
    await p1.confirm();
    await press(gm.card, "Adjust");
    await gm.dialog.locator("[name=favour]").fill("1");
    await gm.confirm();
    await expect(p2.card.getByRole("button", { name: "Will", exact: true })).toBeVisible();
    await p2.willRoll(d10(6), d10(8, 5, 5));
    await press(p2.card, /^Will/);
    await expect(gm.card).toContainText("2 victories for Ada");
    await expect(gm.card.locator(".follow-up .die.struck")).toHaveText(["8", "8"]);
    await expect(gm.card.locator(".die.counted")).toHaveText(["7", "6"]);
  });

  await test.step("Ada describes a second demon, then Contacts, Summons and Binds it", async () => {
    await press(adaSheet, "Build a demon");
    await fill({ demonName: "Vesper" });
    await p1.choose("Passing", wizard);
    await next();
    await next();
    vesper = await uuidOf("Vesper");
    await p1.close(p1.page.locator(".actor-sheet:has(.limited-page)"));
    const ritual = async (verb: string, dice: number, theirs: number, set = async () => {}) => {
      await button(adaSheet, verb).click();
      await p1.choose("Vesper");
      await set();
      await p1.willRoll(pool(dice, 9), pool(4, 9));
      await gm.willRoll(pool(theirs, 4), pool(2, 3));
      await p1.confirm();
      await press(p1.card, "Roll Humanity");
      await expect(p1.card).toContainText("Ada keeps their Humanity");
      await expect(p1.card.getByRole("button", { name: "Roll Humanity" })).toHaveCount(0);
    };
    await ritual("contact", 4, 2, async () => {
      await p1.dialog.locator("[name=carry]").selectOption({ label: "+2 Will" });
    });
    await ritual("summon", 1, 2);
    await gm.sees(vesper, { "system.presence": "present" });
    await ritual("bind", 5, 2);
    await expect(adaSheet.locator(".servant")).toHaveCount(2);
  });

  await test.step("a fight: all declare, the GM locks, and the highest roll goes first", async () => {
    foe = await thug(gm, { stamina: 3 });
    const declare = async (seat: Seat, from: typeof adaSheet, move: string, target?: RegExp) => {
      await button(from, "declare").click();
      await seat.dialog.locator("[name=move]").selectOption({ label: move });
      if (target) await seat.choose(target);
      if (seat === p2) await seat.dialog.locator("[name=item]").selectOption({ label: "Knife" });
      await seat.confirm();
    };
    await declare(gm, await gm.open(foe), "Attack", /\bBo\b/);
    await gm.closeWindows();
    await declare(p2, boSheet, "Attack", /Thug/);
    await declare(p1, adaSheet, "Aim");
    await expect(adaSheet.locator(".declaration")).toContainText("Aim");
    await declare(p1, adaSheet, "Full defence");
    await gm.sidebar("combat");
    await expect(gm.tracker).toContainText("Full defence");
    await gm.willRoll(d10(10, 9, 2), d10(8, 7, 6, 1));
    await button(gm.tracker, "lock").click();
    await expect(gm.tracker.locator(".name")).toHaveText(["Thug", "Bo", "Ada"]);
  });

  await test.step("Bo keeps his action and is hit; the wound goes to the thug's defence", async () => {
    await button(gm.tracker, "resolve").click();
    await p2.willRoll(d10(3));
    await press(p2.card, "Keep my action");
    await gm.sees(bo, { "system.next": 2, "system.lasting": 1 });
    await button(boSheet, "resolve").click();
    await gm.sidebar("chat");
    await expect(gm.card).toContainText("faces Bo");
    await gm.willRoll(pool(6, 5));
    await press(gm.card, /^Stamina/);
    await expect(gm.card.locator(".follow-up .pool").nth(1).locator(".die")).toHaveCount(6);
    await gm.sees(foe, { "system.next": 3, "system.lasting": 3 });
    await gm.sees(bo, { "system.next": 0, "system.lasting": 1 });
  });

  await test.step("everyone rests while Needs fall due, and Ada feeds Moth", async () => {
    await gm.update(bo, { "system.lasting": 5 });
    await gm.useTool("rest", "sorcerer");
    await expect(gm.dialog).toContainText("Lasting wounds 5 → 2");
    await gm.choose("Time passes for demons");
    await gm.confirm();
    await p2.sees(bo, { "system.lasting": 2 });
    await expect(adaSheet.locator(".hungry")).toHaveCount(2);
    await button(adaSheet.locator(".servant", { hasText: "Moth" }), "feed").click({ modifiers: ["Shift"] });
    await expect(adaSheet.locator(".servant", { hasText: "Moth" })).toContainText("Last met");
  });

  await test.step("Ada's Kicker is resolved", async () => {
    await adaSheet.locator("nav [data-tab=life]").click();
    await button(adaSheet, "kicker").click();
    await p1.dialog.locator("[name=kicker]").fill("He wants his coat back");
    await p1.dialog.locator("[name=score]").selectOption({ label: "Lore" });
    await p1.willRoll(pool(4, 9), pool(2, 3));
    await p1.confirm();
    await gm.sees(ada, { "system.lore": 3, "system.humanity": 4, "system.kicker": "He wants his coat back" });
  });
});
