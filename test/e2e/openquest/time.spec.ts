import { expect, test } from "../table/index.ts";
import { nextRounds, passHours, person, press, RUNNING, startFight, use } from "./cast.ts";

test("Pass time previews what ends, leaves the clock alone, and is undone on one card @v14", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Protect"]);
  const bo = await person(gm, "Bo", "Player2", ["Scry"], { secret: true });
  await use(p1, "cast", ada, "Protect", { duration: 3600 });
  await use(p2, "cast", bo, "Scry", { duration: 60 });
  const clock = await gm.run(() => game.time.worldTime);
  await gm.act("openquest.passTime", null, { hours: 0, minutes: 30 });
  await expect(p2.card).toContainText("Scry ends");
  await expect(p1.card).toContainText("30 minutes");
  await expect(p1.card).not.toContainText(/Bo|Scry|ends/);

  await gm.useTool("time", "openquest");
  await expect(gm.dialog).toContainText("Protect ends");
  await gm.confirm();
  await gm.sees(ada, { [RUNNING]: 0, "system.protect.mundane": 0 });
  await expect(gm.card).toContainText("Protect ends");
  await press(gm.card, "Undo");
  await gm.sees(ada, { [RUNNING]: 1, "system.protect.mundane": 2 });
  await expect(await p1.open(ada)).toContainText("30 minutes left");
  expect(await gm.run(() => game.time.worldTime)).toBe(clock);
});

test("Pass time finishes a slow casting @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  await startFight(gm, ada);
  await use(gm, "cast", ada, "Protect", { calm: true });
  await gm.act("openquest.passTime", null, { hours: 0, minutes: 1 });
  await gm.sees(ada, { [RUNNING]: 1, "system.castings": [], "system.mp.value": 9 });
});

test("a spell whose ending is undone stays until time is wound back @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  await use(gm, "cast", ada, "Protect", { duration: 3600 });
  await passHours(gm, 1);
  await gm.sees(ada, { [RUNNING]: 0 });
  await press(gm.card, "Undo");
  await gm.sees(ada, { [RUNNING]: 1 });
  await passHours(gm, 1);
  await passHours(gm, -2);
  await gm.sees(ada, { [RUNNING]: 1, "system.fired": [] });
  await passHours(gm, 1);
  await gm.sees(ada, { [RUNNING]: 0 });
});

test("a round of Affliction costs one turn, whether its victim has acted or not @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Affliction"], { mp: { value: 40 } });
  const quick = await person(gm, "Quick", undefined, [], { skills: { closeCombat: 60 } });
  const slow = await person(gm, "Slow", undefined, [], { skills: { closeCombat: 0 } });
  await startFight(gm, ada, quick, slow);
  await gm.do(() => game.combat.nextTurn());
  for (const victim of [quick, slow]) {
    await use(gm, "cast", ada, "Affliction", { calm: true, time: 5, at: [victim] });
    await gm.card.locator("[data-action=answer]").click();
    await gm.sees(victim, { [RUNNING]: 1 });
  }
  await expect(gm.card).toContainText("At Slow");
  await nextRounds(gm);
  await gm.sees(slow, { [RUNNING]: 0 });
  await gm.sees(quick, { [RUNNING]: 1 });
  await expect(gm.cards.filter({ hasText: "to throw off Affliction" })).toHaveCount(1);

  await nextRounds(gm);
  await gm.sees(quick, { [RUNNING]: 0 });
  await gm.page.locator("#chat [data-act='openquest.resist']").click();
  const late = gm.cards.filter({ hasText: "worn off already" });
  await expect(late).toHaveCount(1);
  await expect(late.locator(".die, [data-action=answer]")).toHaveCount(0);
});

test("a new sorcerer's card is private, and a wizard keeps typed text @v14", async ({ gm, p1, p2 }) => {
  await p1.useTool("newCharacter", "openquest");
  const wizard = p1.page.locator(".wizard");
  const suggest = wizard.locator("[data-action=randomise]");
  const next = () => wizard.locator("button[type=submit][aria-disabled=false]").click();
  await suggest.click();
  await next();
  await wizard.locator(`[name=calling][value='"sorcerer"']`).check();
  await next();
  await suggest.click();
  await next();
  await wizard.locator("[name=name]").fill("Ada Crow");
  await suggest.click();
  await expect(wizard.locator("[name=concept]")).not.toHaveValue("");
  await next();
  await expect(gm.card.locator(".card-title")).toHaveText("Ada Crow");
  await p2.page.waitForFunction(() => game.messages.size === 1);
  await expect(p2.cards).toHaveCount(0);
});

test("an ending that a module has stopped is tried again @v14", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  await use(gm, "cast", ada, "Protect", { duration: 3600 });
  await gm.do(async () => {
    const stopped = new Promise((resolve) => Hooks.once("sorceries.preAct", () => (resolve(null), false)));
    await Promise.all([stopped, game.time.advance(3600)]);
  });
  await gm.sees(ada, { [RUNNING]: 1 });
  await passHours(gm, 1);
  await gm.sees(ada, { [RUNNING]: 0 });
});
