import { d, expect, test } from "../table/index.ts";
import { button, HP, MP, person, pick, press, RUNNING } from "./cast.ts";

test("a whole evening, from making characters to a new day", async ({ gm, p1, p2 }) => {
  let [rob, bran, thug] = ["", "", ""];
  const [robSheet, branSheet] = [p1.page.locator(".actor-sheet"), p2.page.locator(".actor-sheet")];
  const nextRound = () => gm.tracker.locator("[data-action=nextRound]").click();

  await test.step("a player with default rights rolls a sorcerer, and names a spell", async () => {
    await p1.useTool("newCharacter", "openquest");
    const wizard = p1.page.locator(".sorceries.wizard");
    const next = () => wizard.locator("button[type=submit][aria-disabled=false]").click();
    await p1.willRoll(d(6, 3, 3, 3, 4, 4, 4, 3, 3, 4, 3, 3, 4, 4, 6, 6, 4, 2, 2, 2), d(20, 3, 17, 17));
    await wizard.locator("[data-action=randomise]").click();
    await expect(wizard.locator(".rolled strong")).toHaveText(["9", "12", "10", "12", "14", "16", "6"]);
    await next();
    await p1.choose("Sorcerer", wizard);
    await next();
    await expect(wizard.locator("[name=sorcery]")).toHaveValue("64");
    await wizard.locator("[name=trade]").fill("55");
    await wizard.locator("[name=purse]").fill("1200");
    await next();
    await wizard.locator("[data-action=randomise]").click();
    await wizard.locator("[name=name0]").fill("Laser");
    await next();
    await wizard.locator("[name=name]").fill("Rob");
    await next();
    await expect(robSheet.locator("[data-key=spells] .item-name")).toHaveText([
      /Laser\s+Blast/,
      /Element\s+Fire/,
      /Element\s+Water/,
    ]);
    rob = await p1.run(() => game.actors.getName("Rob").uuid);
    await p1.sees(rob, { isOwner: true, [HP]: 12, [MP]: 16, "prototypeToken.actorLink": true });
    await p1.sees(rob, { "system.skills.trade": 31, "system.purse": 1200 });
  });

  await test.step("the other spreads points, takes a soldier, and leaves the rest to chance", async () => {
    await p2.useTool("newCharacter", "openquest");
    const wizard = p2.page.locator(".sorceries.wizard");
    await p2.choose("Spread 30 points", wizard);
    for (const name of ["str", "siz"]) await wizard.locator(`[name=${name}]`).fill("16");
    await expect(wizard).toContainText("Points left: 14");
    await wizard.locator("button[type=submit]").click();
    await p2.choose("Soldier", wizard);
    await wizard.locator("[data-action=randomCharacter]").click();
    await expect(branSheet.locator(".derived dd")).toHaveText(["3", "+1d6", "6", "2"]);
    await branSheet.locator("[name=name]").fill("Bran");
    await p2.page.keyboard.press("Tab");
    bran = await p2.run(() => game.actors.find((actor) => actor.isOwner).uuid);
  });

  await test.step("Rob drags Protect from the compendium, and casts it calmly on Bran", async () => {
    await p1.dragFromPack("openquest-spells", "Protect", robSheet);
    await button(robSheet, "cast", "Protect").click();
    await pick(p1, { duration: 3600 });
    await p1.choose("Bran");
    await expect(p1.dialog.locator(".cost")).toHaveText(/3\s+Magic Points\s+16 now, leaving 13\s+Takes 12 rounds/);
    await p1.confirm();
    await press(p2.card, "Let it land");
    await expect(branSheet.locator(".conditions")).toContainText(/Protect\s+60 minutes left/);
    await gm.sees(rob, { [MP]: 13 });
  });

  await test.step("a fight begins, in order of skill", async () => {
    thug = await gm.placeToken(await gm.import("openquest-foes", "Mudlark"));
    await gm.create("Combat", { active: true });
    await p1.page.waitForFunction(() => game.combat);
    await button(robSheet, "initiative").click();
    await pick(p1, { skill: "sorcery" });
    await p1.confirm();
    await button(branSheet, "initiative").click({ modifiers: ["Shift"] });
    await gm.do((uuid) => foundry.utils.fromUuidSync(uuid).token.toggleCombatant(), thug);
    await gm.sidebar("combat");
    await gm.tracker.locator("[data-action=rollNPC]").click();
    await expect(gm.tracker.locator("[data-combatant-id]")).toContainText(["64", "64", "39"]);
    await gm.tracker.locator("[data-action=startCombat]").click();
    await p1.page.waitForFunction(() => game.combat.started);
  });

  await test.step("Rob starts a Blast of three rounds, and keeps it as a favourite", async () => {
    await p1.target(thug);
    await button(robSheet, "cast", "Laser").click();
    await pick(p1, { time: 15, damage: "2d6" });
    await p1.dialog.locator("[name=favourite]").fill("Quick");
    await expect(p1.dialog.locator(".odds strong")).toHaveText(["64%", "5%", "5%"]);
    await p1.willRoll(d(100, 40));
    await p1.confirm();
    await expect(gm.tracker.locator(".counting")).toHaveText("Laser: 3 rounds to go");
    await expect(robSheet.locator(".favourites")).toHaveText(/Quick\s+5 MP/);
    await gm.sees(rob, { [MP]: 13 });
  });

  await test.step("he can't dodge the mudlark, but holds the spell", async () => {
    await nextRound();
    await expect(robSheet.locator(".casting")).toContainText("2 rounds to go");
    await button(await gm.open(thug), "attack", "Cudgel").click();
    await gm.choose("Rob");
    await gm.willRoll(d(100, 20), d(6, 4));
    await gm.confirm();
    await expect(p1.card.locator(".answers button")).toHaveText(["Take it: a caster can't dodge"]);
    await p1.willRoll(d(100, 60));
    await press(p1.card, "Take it");
    await expect(p2.card).toContainText("The spell holds");
    await gm.sees(rob, { [HP]: 8 });
  });

  await test.step("Bran misses a parry, and Protect wears down; then he hits back", async () => {
    await button(gm.page.locator(".actor-sheet"), "attack", "Cudgel").click();
    await gm.choose("Bran");
    await gm.willRoll(d(100, 20), d(6, 6));
    await gm.confirm();
    await gm.closeWindows();
    await p2.willRoll(d(100, 90, 30), d(8, 1), d(6, 2));
    await press(p2.card, "Parry");
    await p2.sees(bran, { [HP]: 11, "system.protect.mundane": 1 });
    await p2.target(thug);
    await button(branSheet, "attack", "Arming Sword").click({ modifiers: ["Shift"] });
    await gm.sidebar("chat");
    await gm.willRoll(d(100, 98));
    await press(gm.card, "Dodge");
    await gm.sees(thug, { [HP]: 7 });
  });

  await test.step("the Blast goes off, is paid for, and kills", async () => {
    await gm.willRoll(d(6, 4, 4));
    await gm.sidebar("combat");
    await nextRound();
    await expect(gm.tracker.locator(".counting")).toHaveText("Laser: 1 round to go");
    await nextRound();
    await gm.sidebar("chat");
    await press(gm.card, "Take 8");
    await press(gm.card, "Confirm the death");
    await p2.sees(thug, { [HP]: 0, statuses: ["openquestMajorWound", "unconscious", "dead"] });
    await p2.sees(rob, { [MP]: 8, [RUNNING]: 0 });
    await gm.do(() => game.combat.delete());
  });

  await test.step("Rob makes the Laser Stick, and fires it", async () => {
    await button(robSheet, "enchant").click();
    await p1.dialog.locator("[name=name]").fill("Laser Stick");
    await pick(p1, { damage: "3d6" });
    await p1.dialog.locator("[name=permanent]").fill("5");
    await expect(p1.dialog).toContainText("Your maximum falls by 5, for good");
    await p1.confirm();
    await p1.sees(rob, { [MP]: 3, "system.maxMp": 11 });
    await p1.target();
    await p1.willRoll(d(6, 1, 2, 3));
    await button(robSheet, "cast", "Laser Stick")
      .first()
      .click({ modifiers: ["Shift"] });
    await expect(gm.card).toContainText("6 damage");
    await expect(robSheet).toContainText("0 of 5 MP");
  });

  await test.step("an hour ends Protect, and a new day mends people and sticks", async () => {
    await gm.useTool("time", "openquest");
    await gm.confirm();
    await expect(p2.card).toContainText("Protect ends");
    await p2.sees(bran, { [RUNNING]: 0, "system.protect.mundane": 0 });
    await gm.useTool("rest", "openquest");
    await expect(gm.dialog).toContainText("+2 HP · +2 MP");
    await gm.confirm();
    await expect(robSheet).toContainText("5 of 5 MP");
    await p1.sees(rob, { [HP]: 10, [MP]: 5 });
    await press(gm.card, "Undo");
    await expect(robSheet).toContainText("0 of 5 MP");
    await p1.sees(rob, { [HP]: 8, [MP]: 3 });
  });

  await test.step("Bran copies a sorcerer's skills from paper, and buys Blast with growth points", async () => {
    await branSheet.locator("nav [data-tab=skills]").click();
    await branSheet.getByLabel("Sorcery, in percent").fill("55");
    await press(branSheet, "Add skill");
    await branSheet.locator(".named-skills").getByLabel("Name", { exact: true }).fill("Sticks");
    await p2.page.keyboard.press("Tab");
    await branSheet.getByLabel("Lore (Sticks), in percent").fill("40");
    await press(branSheet, "Test Lore (Sticks)");
    await expect(p2.dialog).toContainText("Roll 40 or under");
    await p2.confirm();
    await gm.act("core.award", null, { amount: 3 });
    await branSheet.locator("nav [data-tab=life]").click();
    await branSheet.locator("[data-act='core.spend']").click();
    await p2.choose("Spells");
    await pick(p2, { advance: "spells.blast" });
    await p2.confirm();
    await expect(branSheet.locator(".growth-log .item-text").first()).toHaveText("Blast");
    await p2.sees(bran, { "system.skills.sorcery": 47, "system.namedSkills.0.points": 32 });
  });
});

test("the text's example: Rob makes the Laser Stick, and Bob loots and destroys it", async ({ gm, p2 }) => {
  const rob = await gm.placeToken(await person(gm, "Rob", undefined, ["Blast"]));
  const bob = await person(gm, "Bob", "Player2", ["Blast"]);
  const [robSheet, bobSheet] = [await gm.open(rob), await p2.open(bob)];
  await button(robSheet, "enchant").click();
  await gm.dialog.locator("[name=name]").fill("Laser Stick");
  await pick(gm, { damage: "3d6" });
  await gm.dialog.locator("[name=permanent]").fill("5");
  await gm.confirm();
  await expect(robSheet).toContainText("5 of 5 MP");
  await gm.sees(rob, { [MP]: 5, "system.maxMp": 5 });

  await button(bobSheet, "cast", "Blast").click();
  await pick(p2, { damage: "2d6" });
  await p2.choose("Rob");
  await p2.willRoll(d(6, 6, 6));
  await p2.confirm();
  await press(gm.card, "Take 12");
  await press(gm.card, "Confirm the death");
  await robSheet.locator("nav [data-tab=gear]").click();
  await robSheet.locator("[data-act='core.openLoot']").click();
  await gm.confirm();

  await press(p2.card, "Loot as Bob");
  await p2.choose("Laser Stick");
  await p2.confirm();
  await button(bobSheet, "destroy", "Laser Stick").click();
  await p2.willRoll(d(100, 22));
  await p2.confirm();
  await press(p2.card, "+5 maximum MP");
  await p2.sees(bob, { [MP]: 12, "system.maxMp": 15, "items.size": 3 });
  for (const sheet of [robSheet, bobSheet]) await expect(sheet.locator("[data-key=talismans]")).toHaveCount(0);
});
