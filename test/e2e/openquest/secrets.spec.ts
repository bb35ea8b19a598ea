import { diceSoNice } from "../table/dice-so-nice.ts";
import { d, expect, test } from "../table/index.ts";
import { button, HP, MP, nextRounds, person, press, RUNNING, startFight, use } from "./cast.ts";

test("other players see nothing of a secret sorcerer's magic, until it is revealed", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast", "Protect"]);
  await gm.update(ada, { "ownership.default": 2 });
  await gm.placeToken(ada);
  const bar = (seat = p2) =>
    seat.run(() => game.scenes.current.tokens.contents[0]?.getBarAttribute("bar2")?.value ?? null);
  await expect.poll(() => bar()).toBe(10);
  await p1.choose("Secret sorcerer", await p1.open(ada));
  await expect.poll(() => bar()).toBeNull();
  expect([await bar(p1), await bar(gm)]).toEqual([10, 10]);
  await startFight(gm, ada);
  await p1.page.waitForFunction(() => game.combat?.started);
  const dice = await diceSoNice(p1);
  await p1.willRoll(d(100, 30, 30, 30));
  const card = await use(p1, "cast", ada, "Protect", { time: 5, duration: 60 });
  await use(p1, "cast", ada, "Blast", { time: 15 });
  await p1.act("openquest.damage", ada, { amount: 3 });
  await expect(p1.card).toContainText("The spell holds");
  expect((await dice.shown()).map(({ to }) => to)).toEqual(Array(3).fill(["Gamemaster", "Player1"]));
  await expect(p2.card).toContainText("Hit for 3");
  await expect(p2.card).not.toContainText(/spell|Armour/);
  await expect((await p1.sidebar("combat")).locator(".mark")).toHaveCount(2);
  await expect((await p2.sidebar("combat")).locator("[data-combatant-id]")).toHaveCount(1);
  await expect(p2.tracker.locator(".mark")).toHaveCount(0);
  await expect(await p2.open(ada)).not.toContainText(/Blast|Protect|Sorcery|Secret/);
  await expect(p2.page.locator(".actor-sheet .resource .label")).toHaveText(["Hit Points"]);

  await nextRounds(gm, 3);
  await p2.sees(ada, { [MP]: 2, statuses: [] });
  await gm.act("openquest.newDay", null);
  await p2.sees(ada, { [MP]: 4 });
  await p2.reload();
  await expect(p2.cards).toContainText(["Initiative", "Hit for 3", "A new day"]);
  await expect(p2.cards).toHaveCount(3);
  await expect(p2.card).not.toContainText(/MP|Magic/);
  await press(gm.cardFor(card), "Reveal");
  await expect(p2.cardFor(card)).toContainText(/Ada[^]*Protect/);
});

test("a secret sorcerer's victim is asked, and never told by whom @v14", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Affliction", "Blast", "Focus"], { secret: true });
  const bo = await person(gm, "Bo", "Player2");
  await gm.update(await gm.itemOf(ada, "Affliction"), { name: "Ada's Dust" });
  await startFight(gm, bo);
  await use(p1, "cast", ada, "Ada's Dust", {
    at: [bo],
    duration: 60,
    blend: [await p1.itemOf(ada, "Blast")],
    time: 600,
  });
  await press(p2.card, "Let it land");
  await press(p2.card, /^Take \d/);
  await expect(p2.card).toContainText("Hit for");
  expect(await p2.card.innerHTML()).not.toMatch(/Ada|Player1/);
  await expect((await p2.open(bo)).locator(".running strong")).toHaveText("Affliction");
  expect(await p2.read(bo, "statuses")).not.toContain("openquestIncapacitated");
  await nextRounds(gm);
  await p2.willRoll(d(100, 20));
  await press(p2.card, "Resilience");
  await p2.sees(bo, { [RUNNING]: 0 });
  expect(await p2.card.innerHTML()).not.toMatch(/Ada|Player1/);

  await use(p1, "cast", ada, "Focus");
  await gm.willRoll(d(100, 90, 40));
  const tested = await p1.act("openquest.test", ada, { skill: "dodge" });
  await expect(p1.cardFor(tested).locator(".die")).toHaveText(["40", "90"]);
  await expect(p2.cardFor(tested).locator(".die")).toHaveText(["40"]);
});

test("a blind Sorcery test costs nothing that shows until it is revealed", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast"]);
  await p1.setMode("blind");
  await p1.willRoll(d(100, 66));
  await use(p1, "cast", ada, "Blast", { calm: false });
  await expect(p1.card).toContainText("Rolled blind");
  await expect(p1.card).not.toContainText(/66|Fumble|MP/);
  await p1.sees(ada, { [MP]: 10 });
  await press(gm.card, "Reveal");
  await p1.sees(ada, { [MP]: 9, [HP]: 10 });
});

test("an unknown item, a Limited sheet and what is sensed stay with the GM @v14", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Scry"]);
  const vesper = await gm.import("openquest-foes", "Doctor Vesper");
  await gm.update(vesper, { "ownership.default": 1 });
  await gm.placeToken(vesper);
  await gm.dragFromPack("openquest-talismans", "Curfew Bell", await gm.open(ada));
  await p1.sees(ada, { "items.size": 4 });
  const bell = await gm.itemOf(ada, "The Curfew Bell");
  await expect(await p1.open(vesper)).not.toContainText(/Magic Points|Bedside/);
  await expect(await p1.open(bell)).toContainText("hidden until the GM says");
  await p1.closeWindows();
  const sheet = await p1.open(ada);
  await expect(sheet).not.toContainText(/Sleep|of 7/);
  expect(await use(p1, "cast", ada, "The Curfew Bell")).toBeNull();
  await button(sheet, "destroy").click();
  await expect(p1.dialog).toContainText("you don't know the odds");
  await expect(p1.dialog).not.toContainText("%");
  await gm.choose("Known to players", await gm.open(bell));
  await expect(p1.dialog.locator(".odds").first()).toHaveText(/Roll 0 or under\s+0%/);
  await p1.close(p1.dialog);

  await button(sheet, "sense").click({ modifiers: ["Shift"] });
  await expect(gm.card).toContainText("Potent sorcerer");
  await expect(p1.card).toContainText("Senses Magic");
  await expect(p1.card).not.toContainText("Vesper");
  await gm.act("openquest.abandon", vesper);
  await gm.sees(vesper, { [MP]: 0, "system.abandoned": true });
  await expect(gm.cardFor(await p1.act("openquest.sense", ada))).not.toContainText("Potent sorcerer");
});

test("a slow spell keeps its own audience, whatever the GM's @v14", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await person(gm, "Ada", "Player1", ["Scry"]), await person(gm, "Bo", "Player2", ["Animate"])];
  await startFight(gm, ada, bo);
  await gm.setMode("self");
  await p1.setMode("gm");
  await use(p1, "cast", ada, "Scry", { calm: true, time: 15 });
  await use(p2, "cast", bo, "Animate", { calm: true, time: 15 });
  await expect((await p2.sidebar("combat")).locator(".mark")).toHaveText([/Animate/]);
  await nextRounds(gm, 3);
  await expect(p1.cards.filter({ hasText: "The casting ends" })).toHaveCount(2);
  await expect(p2.cards.filter({ hasText: "The casting ends" })).toHaveText([/Animate/]);
  await p2.sees(ada, { [RUNNING]: 1 });
  await expect(p2.tracker.locator(".mark")).toHaveText([/Animate: 2 rounds left/]);
});
