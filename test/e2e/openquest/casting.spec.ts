import { d, expect, test } from "../table/index.ts";
import { button, MP, nextRounds, overrule, passHours, person, press, RUNNING, startFight, use } from "./cast.ts";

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
