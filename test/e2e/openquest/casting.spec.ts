import { d, expect, test } from "../table/index.ts";
import { button, HP, MP, nextRounds, overrule, passHours, person, press, RUNNING, startFight, use } from "./cast.ts";

test("a bare actor casts every spell of the compendium, and every pack entry opens @v14", async ({ gm }) => {
  const found = await gm.run(async () => {
    const entries = (pack) => game.packs.get(`sorceries.openquest-${pack}`).getDocuments();
    const items = (await entries("spells")).map((spell) => spell.toObject());
    const system = { mp: { value: 40 }, characteristics: { pow: 40 } };
    const actor = await Actor.implementation.create({ name: "Ada", type: "openquestCharacter", system, items });
    const failed = [];
    for (const item of actor.items.contents)
      if (!(await game.system.api.act("openquest.cast", actor, { item }))) failed.push(item.name);
    const plain = actor.system.mp.value;
    const choices = {
      item: actor.items.getName("Blast"),
      calm: true,
      time: 30,
      targets: "1d3",
      damage: "1d6 + 1d4",
      method: "still",
    };
    await game.system.api.act("openquest.cast", actor, choices);
    for (const pack of ["gear", "tables", "starter", "guide"]) await entries(pack);
    for (const each of (await Promise.all(["characters", "foes", "talismans"].map(entries))).flat()) {
      await each.sheet.render({ force: true });
      if (!each.sheet.element.querySelector("[name^=system]")) failed.push(each.name);
      await each.sheet.close({ animate: false });
    }
    return { failed, spells: items.length, plain, built: actor.system.mp.value };
  });
  expect(found).toEqual({ failed: [], spells: 20, plain: 21, built: 15 });
});

test("the test decides who pays, and a GM can overrule it @v14", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast"]);
  let card = "";
  for (const [face, left] of [
    [22, 10],
    [60, 10],
    [66, 7],
    [30, 4],
  ]) {
    await p1.willRoll(d(100, face));
    card = await use(p1, "cast", ada, "Blast", { calm: false, damage: "2d6" });
    await p1.sees(ada, { [MP]: left });
  }
  expect(
    await p1.run((id) => game.messages.get(id).rolls.map((roll) => [roll.constructor.name, roll.grade]), card),
  ).toEqual([["PercentileRoll", "success"]]);
  const dice = await gm.cardFor(card).locator(".die").allTextContents();
  await overrule(gm, card, 0, "critical");
  await p1.sees(ada, { [MP]: 7 });
  await expect(p1.card).toContainText("The GM overruled the outcome");
  await expect(p1.card.locator(".die")).toHaveText(dice);

  expect(await use(p1, "cast", ada, "Blast", { time: 7 })).toBeNull();
  await expect(p1.notices).toContainText("“time” must be");
  const sheet = await p1.open(ada);
  await button(sheet, "cast").click();
  await p1.dialog.waitFor();
  await p1.page.keyboard.press("Escape");
  await expect(p1.dialog).toHaveCount(0);
  await expect(gm.cards).toHaveCount(4);
});

test("the last point, overspending and twelve hours all call for Resilience @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 1 } });
  await button(await gm.open(ada), "cast").click();
  await expect(gm.dialog.locator(".odds")).toHaveText(/You fall unconscious\s+50%/);
  await gm.willRoll(d(100, 80), d(6, 3));
  await gm.confirm();
  await gm.sees(ada, { [MP]: 0, statuses: ["unconscious"] });
  await passHours(gm, 2);
  await expect(gm.card).toContainText("Scry ends");
  await gm.sees(ada, { statuses: ["unconscious"] });
  await passHours(gm, 1);
  await gm.sees(ada, { statuses: [] });

  await gm.willRoll(d(100, 80));
  const card = await use(gm, "cast", ada, "Scry");
  await press(gm.card, "Confirm the death");
  await gm.sees(ada, { [MP]: 0, statuses: ["dead"], [RUNNING]: 1 });
  await overrule(gm, card, 3, "success");
  await gm.sees(ada, { statuses: ["unconscious"] });
  await press(gm.card, "Undo");
  await gm.sees(ada, { [MP]: 0, statuses: [], [RUNNING]: 0 });

  await gm.update(ada, { [MP]: 7 });
  await gm.willRoll(d(100, 20));
  await use(gm, "cast", ada, "Scry", { extra: 9 });
  await press(gm.card, "Overrule");
  await gm.choose("The price");
  await gm.dialog.locator("[name=verdict]").fill("2");
  await gm.confirm();
  await gm.sees(ada, { [MP]: 5, statuses: [] });
  await press(await gm.open(ada), "End Scry");
  await gm.sees(ada, { [RUNNING]: 0 });

  await gm.willRoll(d(100, 80, 20));
  for (const left of [5, 4]) {
    await use(gm, "cast", ada, "Scry", { time: 43200, duration: 604800 });
    await gm.sees(ada, { [MP]: left, [RUNNING]: 5 - left });
  }
});

test("a slow spell is lost to a blow, free unless that test fumbles @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Blast"]);
  await startFight(gm, ada);
  for (const [keep, left] of [
    [60, 10],
    [66, 9],
  ]) {
    await gm.willRoll(d(100, 30, keep));
    await use(gm, "cast", ada, "Blast");
    await gm.act("openquest.damage", ada, { amount: 1 });
    await gm.sees(ada, { [MP]: left, "system.castings": [] });
  }
  const sheet = await gm.open(ada);
  await gm.willRoll(d(100, 30, 30));
  await use(gm, "cast", ada, "Blast");
  await press(sheet, "Give up");
  await gm.sees(ada, { "system.castings": [] });
  await use(gm, "cast", ada, "Blast");
  await gm.do(() => ChatMessage.deleteDocuments([...game.messages.keys()]));
  await nextRounds(gm, 11);
  await expect(sheet.locator(".casting")).toContainText("1 round to go");
  await press(sheet, "Finish now");
  await gm.sees(ada, { [MP]: 8, "system.castings": [] });

  // An Undo puts it back, and the clock sets it off again only once it has been given more time.
  await use(gm, "cast", ada, "Blast", { calm: true, time: 15 });
  await nextRounds(gm, 3);
  await expect(gm.card).toContainText("The spell goes off");
  await expect(gm.card.locator(".step.open")).toHaveCount(0);
  await press(gm.card, "Undo");
  await gm.sees(ada, { [MP]: 8 });
  await nextRounds(gm);
  await press(sheet, "ready");
  await gm.dialog.locator("[name=left]").fill("2");
  await gm.confirm();
  await expect(sheet.locator(".casting")).toContainText("2 rounds to go");
  await gm.sees(ada, { [MP]: 8 });
  await nextRounds(gm, 2);
  await gm.sees(ada, { [MP]: 5, "system.castings": [], "system.shifts": [] });
});

test("Bob and Rob share a blend, once Rob accepts @v14", async ({ gm, p1, p2 }) => {
  const rob = await person(gm, "Rob", "Player2", ["Sleep", "Compel"]);
  const bob = await person(gm, "Bob", "Player1", ["Shape"]);
  await button(await p1.open(bob), "cast").click();
  await p1.dialog.locator("select[name=targets]").selectOption('"2d6"');
  for (const spell of ["Sleep", "Compel"]) await p1.choose(spell);
  await expect(p1.dialog.locator(".rows dd")).toHaveText(["Bob pays 4", "Rob pays 8"]);
  const share = p1.dialog.locator("[name=share]");
  await share.fill("5");
  await expect(p1.dialog).toContainText("at least one whole spell");
  await share.fill("2");
  await expect(p1.dialog.locator(".rows dd")).toHaveText(["Bob pays 6", "Rob pays 6"]);
  await share.fill("0");
  await expect(p1.dialog.locator(".total")).toHaveText("4");
  await p1.confirm();
  await expect(p2.card).toContainText("Share the casting, for 8 MP");
  await gm.sees(bob, { [MP]: 10 });
  await press(p2.card, "Accept");
  await gm.sees(bob, { [MP]: 6 });
  await gm.sees(rob, { [MP]: 2 });
  await expect(p1.card).toContainText("It can reach");
  const guard = await person(gm, "Guard");
  await press(gm.card, "Apply Sleep and Compel to…");
  await gm.choose("Guard");
  await gm.confirm();
  await gm.sees(guard, { [RUNNING]: 2 });

  await use(p1, "cast", bob, "Shape", { blend: [await p1.itemOf(rob, "Sleep")] });
  await press(p2.card, "Decline");
  await expect(p1.card).toContainText("nothing is cast");
  await gm.sees(bob, { [MP]: 6 });
});

test("Affliction, Pain and Compel take hold and let go @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Affliction", "Pain", "Compel"], { mp: { value: 40 } });
  const [guard, witch] = [await person(gm, "Guard"), await person(gm, "Witch", undefined, ["Blast"])];
  const land = async (spell: string, at: string, more = {}) => {
    await use(gm, "cast", ada, spell, { calm: true, time: 5, at: [at], ...more });
    await press(gm.card, "Let it land");
  };
  await startFight(gm, ada, guard);
  await land("Affliction", guard, { duration: 60 });
  await gm.sees(guard, { statuses: ["openquestIncapacitated"] });
  for (const [face, words] of [
    [80, "keeps its grip"],
    [20, "They throw it off"],
  ] as const) {
    await gm.willRoll(d(100, face));
    await nextRounds(gm);
    await press(gm.card, "Resilience");
    await expect(gm.card).toContainText(words);
  }
  await gm.sees(guard, { statuses: [], [RUNNING]: 0 });

  await gm.willRoll(d(6, 3));
  await land("Pain", guard, { damage: "1d6" });
  await press(gm.card, "Take 3");
  await nextRounds(gm, 5);
  await gm.sees(guard, { [HP]: 7, statuses: ["openquestIncapacitated"] });
  await press(await gm.open(ada), "End Chanting");
  await gm.sees(guard, { [HP]: 7, statuses: [] });

  await land("Compel", guard);
  await gm.sees(guard, { [RUNNING]: 1 });
  await expect(gm.card.locator(".step.open")).toHaveCount(0);
  await land("Compel", witch);
  await gm.willRoll(d(100, 20));
  await press(gm.card, "Resilience");
  await expect(gm.card).toContainText("They throw it off");
  await gm.sees(witch, { [RUNNING]: 0 });
});

test("Focus, Direct, Ward, Heal and Project do their work @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Focus", "Direct", "Ward", "Heal", "Project"]);
  const foe = await person(gm, "Foe", undefined, ["Blast", "Pain"]);
  await use(gm, "cast", ada, "Focus");
  await gm.willRoll(d(100, 90, 40, 45));
  await gm.act("openquest.test", ada, { skill: "dodge", targets: [foe] });
  await expect(gm.card.locator(".die")).toHaveText(["40", "90"]);
  await press(gm.card, "Dodge");
  await expect(gm.card).toContainText("Foe wins");

  await use(gm, "cast", ada, "Direct");
  await gm.willRoll(d(6, 5));
  await use(gm, "attack", ada, "Bow", { difficulty: -50, targets: [foe] });
  await expect(gm.card.locator("[data-action=answer]")).toHaveText(["Take it"]);
  await press(gm.card, "Take it");
  await gm.sees(foe, { [HP]: 5, statuses: ["openquestMajorWound"] });
  await gm.sees(ada, { [RUNNING]: 0 });

  await use(gm, "cast", ada, "Ward", { at: [foe] });
  await gm.willRoll(d(6, 4), d(100, 20, 11, 20, 20));
  await use(gm, "cast", foe, "Blast", { at: [ada] });
  await press(gm.card, "Ward");
  await expect(gm.card).toContainText("The attack is stopped");
  await gm.willRoll(d(100, 11), d(6, 1), d(100, 20, 20));
  await use(gm, "attack", foe, "Club", { targets: [ada] });
  await press(gm.card, "Ward");
  await press(gm.card, "Dodge");
  await gm.sees(ada, { [HP]: 4 });
  await gm.willRoll(d(100, 20));
  await use(gm, "cast", foe, "Pain", { at: [ada] });
  await press(gm.card, "Ward");
  await expect(gm.card).toContainText("The attack is stopped");
  await press(gm.card, "Undo");
  await gm.sees(foe, { [RUNNING]: 0 });

  await use(gm, "cast", ada, "Heal");
  await gm.act("openquest.rest", ada);
  await gm.sees(ada, { [HP]: 8, [MP]: 10, [RUNNING]: 0 });
  await gm.act("openquest.rest", foe, { deprived: true });
  await gm.sees(foe, { [HP]: 7, [MP]: 9 });

  expect(await gm.act("openquest.assail", foe, { targets: [ada] })).toBeNull();
  await use(gm, "cast", ada, "Project", { extra: 6 });
  await button(await gm.open(foe), "assail").click();
  await gm.dialog.locator("[name=amount]").fill("4");
  await gm.choose("Ada");
  await gm.confirm();
  await gm.willRoll(d(100, 80));
  await press(gm.card, "Lose 4 MP");
  await expect(gm.card).toContainText("Confirm the death");
  await gm.sees(foe, { [MP]: 5 });
});

test("someone picked with Apply to… can still ward and dodge @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Ward"]);
  const foe = await person(gm, "Foe", undefined, ["Blast"]);
  const applyToAda = async () => {
    await press(gm.card, "Apply to…");
    await gm.choose("Ada");
    await gm.confirm();
  };
  await use(gm, "cast", ada, "Ward", { at: [foe] });

  await gm.willRoll(d(6, 4), d(100, 20));
  await use(gm, "cast", foe, "Blast");
  await applyToAda();
  await press(gm.card, "Ward");
  await expect(gm.card).toContainText("The attack is stopped");

  await gm.willRoll(d(100, 20), d(6, 3), d(100, 90, 20));
  await use(gm, "attack", foe, "Club");
  await applyToAda();
  await applyToAda();
  await expect(gm.card.locator("[data-action=answer]")).toHaveText([/Ward/]);
  await press(gm.card, "Ward");
  await press(gm.card, "Dodge");
  await expect(gm.card).toContainText("The attack is stopped");
  await gm.sees(ada, { [HP]: 10 });
});

test("Bob destroys the Laser Stick, with each of the four results @v14", async ({ gm }) => {
  const bob = await person(gm, "Bob", undefined, ["Sleep"], { healing: 1 });
  const stick = { kind: "blast", build: { damage: "3d6" }, charge: { value: 5, max: 5 }, recharge: 5, known: true };
  await gm.do(
    ([uuid, system]) =>
      foundry.utils
        .fromUuidSync(uuid)
        .createEmbeddedDocuments("Item", [{ name: "Stick", type: "openquestTalisman", system }]),
    [bob, stick],
  );
  const destroy = async (face: number, answer: string, expected: Record<string, unknown>) => {
    await gm.willRoll(d(100, face), d(6, 1, 1, 1));
    const card = gm.cardFor(await use(gm, "destroy", bob, "Stick"));
    if (answer) await press(card, answer);
    await gm.sees(bob, { "items.size": 3, ...expected });
    return card;
  };
  const undo = async (card) => {
    await press(card, "Undo");
    await expect(card).toContainText("Undone");
    await gm.sees(bob, { "items.size": 4, [HP]: 10, "system.maxMp": 10 });
  };
  await undo(await destroy(22, "+5 maximum MP", { [MP]: 15, "system.maxMp": 15 }));
  await undo(await destroy(30, "+5 maximum MP", { [MP]: 10, "system.maxMp": 15 }));
  await undo(await destroy(60, "", { [MP]: 10, "system.maxMp": 10 }));
  await gm.update(await gm.itemOf(bob, "Stick"), { "system.charge.value": 1 });
  await undo(await destroy(66, "Take 3", { [MP]: 6, [HP]: 7 }));
  await gm.update(bob, { [MP]: 3 });
  const fizzled = await destroy(66, "", { [MP]: 3 });
  await expect(fizzled).toContainText("fizzles");
  await undo(fizzled);

  await gm.update(bob, { [MP]: 10 });
  await gm.update(await gm.itemOf(bob, "Stick"), { "system.charge.value": 5 });
  await destroy(22, "Learn Blast", { [MP]: 15, "system.maxMp": 10, "items.size": 4 });
  expect(await gm.read(await gm.itemOf(bob, "Blast"), "system.kind")).toBe("blast");
  for (const [hours, left] of [
    [2, 13],
    [1, 12],
    [9, 10],
  ]) {
    await passHours(gm, hours);
    await gm.sees(bob, { [MP]: left });
  }
});

test("a spell reaches only as many as it rolls, and only the tokens named @v14", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast"]);
  const original = await gm.import("openquest-foes", "Mudlark");
  const copies = [await gm.placeToken(original), await gm.placeToken(original), await gm.placeToken(original)];
  await p1.target(...copies);
  await p1.willRoll(d(3, 2), d(6, 4));
  await use(p1, "cast", ada, "Blast", { targets: "1d3", favourite: "Spray" });
  await press(gm.card, "Answer for all NPCs");
  await gm.sees(copies[1], { [HP]: 6 });
  expect(await Promise.all([...copies, original, ada].map((uuid) => gm.read(uuid, HP)))).toEqual([6, 6, 10, 10, 10]);

  await press(await p1.open(ada), "Spray");
  await expect(p1.dialog.locator(".total")).toHaveText("2");
  await p1.closeWindows();
  const blast = await p1.itemOf(ada, "Blast");
  const sheet = await p1.open(blast);
  await press(sheet, "Forget Spray");
  await p1.sees(blast, { "system.favourites": [] });
  await press(sheet, "Add favourite");
  await p1.dialog.locator("select[name=damage]").selectOption('"3d6"');
  await expect(p1.dialog).toContainText("5 MP");
  await p1.confirm();
  await p1.sees(blast, { "system.favourites.0.build.damage": "3d6" });
});

test("old cards can be undone after time has passed, and a mixed fight keeps time @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  const undo = (id: string) => gm.do((card) => game.system.api.undo(game.messages.get(card)), id);
  const cast = await use(gm, "cast", ada, "Protect", { duration: 604800 });
  await gm.act("openquest.rest", ada);
  expect(await gm.read(ada, RUNNING)).toBe(1);
  const hit = await gm.act("openquest.damage", ada, { amount: 2 });
  await undo(cast);
  await undo(hit);
  await gm.act("openquest.damage", ada, { amount: 2 });
  await gm.sees(ada, { [RUNNING]: 0, [HP]: 8 });

  const mage = await gm.create("Actor", { name: "Mage", type: "streetMage" });
  await gm.create("Combat", { active: true });
  await gm.act("street.initiative", mage);
  await gm.do(() => game.combat.startCombat().then((combat) => combat.update({ round: 7 })));
  await gm.act("openquest.initiative", ada);
  await gm.page.waitForFunction(() => game.combat.flags.sorceries?.openquestRound === 7);
  await use(gm, "cast", ada, "Protect", { calm: true, time: 15 });
  await nextRounds(gm);
  await expect((await gm.sidebar("combat")).locator(".counting")).toHaveText("Protect: 2 rounds to go");

  await gm.act("core.request", null, {
    action: "openquest.test",
    settled: { skill: "dodge", difficulty: 20 },
    targets: [ada],
  });
  await expect(gm.card.locator(".step.open")).toContainText(/Dodge \+20%[^]*70%/);
});
