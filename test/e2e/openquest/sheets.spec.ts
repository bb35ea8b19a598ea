// Buttons and inputs that only a browser can show, and that the evening doesn't click.
import { diceSoNice } from "../table/dice-so-nice.ts";
import { d, expect, test } from "../table/index.ts";
import { button, MP, nextRounds, person, press, RUNNING, startFight, use } from "./cast.ts";

/** Castings and running spells, in the tracker. */
const MARKS = ".mark, .condition-marks > span";

test("the buttons of a casting, a running spell and a favourite work, and every pack entry opens @v14", async ({
  gm,
}) => {
  const ada = await person(gm, "Ada", undefined, ["Scry"]);
  await startFight(gm, ada);
  await gm.willRoll(d(100, 30));
  const card = await use(gm, "cast", ada, "Scry", { method: "silent", favourite: "Quiet" });
  const rolls = await gm.run(
    (id) => game.messages.get(id).rolls.map((roll) => [roll.constructor.name, roll.grade]),
    card,
  );
  expect(rolls).toEqual([["PercentileRoll", "success"]]);

  const sheet = await gm.open(ada);
  await press(sheet, "12 rounds to go");
  await gm.dialog.locator("[name=left]").fill("2");
  await gm.confirm();
  await nextRounds(gm);
  await expect(sheet.locator(".casting")).toContainText("1 round to go");
  await press(sheet, "Finish now");
  await press(sheet, "End Scry");
  await gm.sees(ada, { [MP]: 8, [RUNNING]: 0 });
  await use(gm, "cast", ada, "Scry", { calm: true });
  await press(sheet, "Give up");
  await gm.sees(ada, { [MP]: 8, [RUNNING]: 0 });

  await press(sheet, "Quiet");
  await expect(gm.dialog.locator(".total")).toHaveText("2");
  await gm.page.keyboard.press("Escape");
  await expect(gm.dialog).toHaveCount(0);
  await button(sheet, "cast", "Scry").first().dragTo(gm.hotbar(1));
  await sheet.locator(".favourites button").dragTo(gm.hotbar(2));
  await expect.poll(() => gm.run(() => game.macros.map(({ name }) => name))).toEqual(["Scry", "Scry: Quiet"]);
  expect(await gm.run(() => new Set(game.macros.map(({ img }) => img)).size)).toBe(2);
  const scry = await gm.itemOf(ada, "Scry");
  const spellSheet = await gm.open(scry);
  await press(spellSheet, "Forget Quiet");
  await gm.sees(scry, { "system.favourites": [] });
  await press(spellSheet, "Add favourite");
  await gm.dialog.locator("select[name=targets]").selectOption('"2d6"');
  await expect(gm.dialog).toContainText("4 MP");
  await gm.confirm();
  await gm.sees(scry, { "system.favourites.0.build.targets": "2d6" });

  const failed = await gm.run(async () => {
    const entries = (pack) => game.packs.get(`sorceries.openquest-${pack}`).getDocuments();
    const names = [];
    for (const pack of ["gear", "tables", "starter", "guide"]) await entries(pack);
    for (const each of (await Promise.all(["characters", "foes", "bestiary", "talismans"].map(entries))).flat()) {
      await each.sheet.render({ force: true });
      if (!each.sheet.element.querySelector("[name^=system]")) names.push(each.name);
      await each.sheet.close({ animate: false });
    }
    return names;
  });
  expect(failed).toEqual([]);
});

test("a player's bars, tracker, dice and sheets keep every secret, and their wizard keeps typed text @v14", async ({
  gm,
  p1,
}) => {
  const ada = await person(gm, "Ada", undefined, ["Blast", "Protect"]);
  const bo = await person(gm, "Bo", "Player1", ["Animate"]);
  await gm.update(ada, { "ownership.default": 2 });
  await gm.placeToken(ada);
  const bar = (seat) => seat.run(() => game.scenes.current.tokens.contents[0]?.getBarAttribute("bar2")?.value ?? null);
  await expect.poll(() => bar(p1)).toBe(10);
  await gm.choose("Secret sorcerer", await gm.open(ada));
  await expect.poll(() => bar(p1)).toBeNull();
  expect(await bar(gm)).toBe(10);

  await startFight(gm, ada, bo);
  const dice = await diceSoNice(gm);
  await gm.willRoll(d(100, 30));
  await use(gm, "cast", ada, "Protect", { time: 5, duration: 60 });
  await use(gm, "cast", ada, "Blast", { calm: true });
  await use(gm, "cast", bo, "Animate", { calm: true });
  expect((await dice.shown()).map(({ to }) => to)).toEqual([["Gamemaster"]]);
  await expect((await gm.sidebar("combat")).locator(MARKS)).toHaveCount(3);
  await expect((await p1.sidebar("combat")).locator(MARKS)).toHaveText([/Animate: 12 rounds to go/]);
  await expect(gm.tracker.getByRole("button", { name: "Blast" })).toHaveCount(1);
  await expect(p1.tracker).not.toContainText(/Blast|Protect/);
  await expect(await p1.open(ada)).not.toContainText(/Blast|Protect|Sorcery|Secret/);
  await expect(p1.page.locator(".actor-sheet .resource .label")).toHaveText(["Hit Points"]);

  // Its owner has all of that.
  await gm.do((uuid) => foundry.utils.fromUuidSync(uuid).update({ "ownership.default": 3 }), ada);
  await expect.poll(() => bar(p1)).toBe(5);
  await gm.do(() => game.time.advance(1));
  await expect(p1.tracker.locator(MARKS)).toHaveCount(3);
  await p1.closeWindows();

  const doctor = await gm.import("openquest-foes", "Doctor Compline");
  await gm.update(doctor, { "ownership.default": 1 });
  await gm.closeWindows();
  await gm.dragFromPack("openquest-talismans", "Curfew Bell", await gm.open(bo));
  await p1.sees(bo, { "items.size": 4 });
  const bell = await gm.itemOf(bo, "The Curfew Bell");
  await expect(await p1.open(doctor)).not.toContainText(/Magic Points|Bedside|dreams/);
  // To someone who may read his whole sheet, a secret sorcerer is like any other NPC.
  await gm.update(doctor, { "ownership.default": 2, "system.secret": true });
  const foeSheet = p1.page.locator(".page.npc");
  await expect(foeSheet).toContainText("Quarterstaff");
  await expect(foeSheet).not.toContainText(/Bedside|Poker|Sorcery|Secret|Permanent|Assail|dreams|abandons/);
  await expect(foeSheet.locator(".resource .label")).toHaveText(["Hit Points"]);
  const bellSheet = await p1.open(bell);
  await expect(bellSheet).toContainText("hidden until the GM says");
  await expect(bellSheet).not.toContainText("Its story");
  const sheet = await p1.open(bo);
  await expect(sheet).not.toContainText(/Sleep|of 7/);
  await button(sheet, "destroy").click();
  await expect(p1.dialog).toContainText("you don't know the odds");
  await gm.choose("Known to players", await gm.open(bell));
  await expect(p1.dialog.locator(".odds").first()).toHaveText(/Roll 0 or under\s+0%/);
  await expect(p1.page.locator("[name='system.story']")).toHaveValue(/matron/);
  await expect(p1.page.locator("[name='system.drawback']")).toHaveCount(0);
  await p1.closeWindows();

  await p1.useTool("newCharacter", "openquest");
  const wizard = p1.page.locator(".wizard");
  const suggest = wizard.locator("[data-action=randomise]");
  const next = () => wizard.locator("button[type=submit][aria-disabled=false]").click();
  await suggest.click();
  await next();
  await p1.choose("Thief", wizard);
  await next();
  await expect(wizard.locator("[name=purse]")).toHaveValue("140");
  await next();
  await expect(wizard).toContainText("Only a sorcerer has spells");
  await next();
  await wizard.locator("[name=name]").fill("Ada Crow");
  await suggest.click();
  await expect(wizard.locator("[name=concept]")).not.toHaveValue("");
  await expect(wizard.locator("[name=name]")).toHaveValue("Ada Crow");
});
