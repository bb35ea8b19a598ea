import { expect, test } from "../table/index.ts";
import { ability, button, d10, demon, pool, press, sorcerer } from "./cast.ts";

test("a tie is rolled again, victories are carried once, and the GM can name the dice @v14", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await p1.willRoll(d10(7, 4, 2), d10(2, 4, 7), d10(9, 8, 7), pool(3, 6));
  await p1.act("sorcerer.roll", ada, { score: "lore", against: 3 });
  await press(p1.card, "Roll again");
  await expect(p1.card).toContainText("Total victory: 3 victories for Ada");
  const carry = await p1.read(ada, "system.victories.0.id");
  await press(p1.card, "Carry victories forward");
  await p1.willRoll(pool(7, 5));
  await p1.confirm();
  await expect(p1.card).toContainText("Will 4, +3 Carried victories");
  await expect(p1.card).toContainText("Waiting for the GM");
  await gm.willRoll(d10(9, 8));
  await press(gm.card, /^2$/);
  await expect(p1.card).toContainText("2 victories for Opposition");
  expect(await p1.act("sorcerer.roll", ada, { carry })).toBeNull();
  expect(await p1.act("sorcerer.roll", ada, { bonus: 97, against: 1 })).toBeNull();
  await expect(p1.notices.filter({ hasText: "more than 100 dice" })).toHaveCount(1);

  await gm.do(() => game.settings.set("sorceries", "sorcererDieSize", 6));
  await gm.act("core.request", null, {
    action: "sorcerer.roll",
    targets: [ada],
    settled: { score: "stamina", against: 2 },
  });
  await press(gm.card, "Adjust");
  await gm.dialog.locator("[name=boon]").fill("2");
  await gm.confirm();
  await expect.poll(() => p1.run(() => game.messages.contents.at(-1).system.steps[1].choices.boon)).toBe(2);
  await press(p1.card, /^Roll$/);
  await expect(gm.card.locator(".die.d6")).toHaveCount(7);
});

test("retries add up, a shortfall goes to the demon, and each ritual asks what it should @v14", async ({ gm, p1 }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const moth = await demon(gm, "Moth", { presence: "beyond", power: 5 });
  const cast = async (verb: string, mine: number[], its: number[], choices = {}) => {
    await p1.willRoll(mine);
    await gm.willRoll(its);
    const card = gm.cardFor(await p1.act(`sorcerer.${verb}`, ada, { targets: [moth], ...choices }));
    await expect(card.locator(".follow-up .die")).toHaveCount(mine.length + its.length);
    return card;
  };
  await button(await p1.open(ada), "summon").click();
  await p1.choose("Moth");
  await expect(p1.dialog).toContainText("You haven't Contacted Moth");
  await p1.page.keyboard.press("Escape");
  await cast("contact", pool(3), pool(5, 9));
  await expect(await cast("contact", pool(5, 9), pool(5), { drugs: 2, helpers: [bo] })).toContainText(
    "−1 Failed tries",
  );
  await gm.sees(ada, { "system.failures": [] });
  await cast("summon", pool(1), pool(6, 9));
  const summoned = await cast("summon", pool(2, 9), pool(5), { sacrifice: 3, victim: 2 });
  await expect(summoned.locator(".step.open")).toHaveText([/against 2 dice/, /against Moth/]);

  expect(await p1.act("sorcerer.bind", ada, { targets: [moth], helpers: [bo] })).toBeNull();
  await cast("bind", d10(6, 5, 4, 3), d10(6, 5, 4, 3));
  await gm.sees(moth, { "system.master": ada, "system.binding": 0 });
  expect(await gm.act("sorcerer.bind", bo, { targets: [moth] })).toBeNull();
  await press(gm.card, "Overrule");
  await gm.dialog.locator("[name=verdict]").fill("-2");
  await gm.confirm();
  await gm.sees(moth, { "system.master": ada, "system.binding": -2 });

  await cast("punish", pool(4, 9, 9), pool(5));
  await p1.act("sorcerer.punish", ada, { targets: [moth], freely: 1 });
  await gm.sees(moth, { "system.punished": 3, "system.rebellion": 2 });
  const banished = await cast("banish", pool(8, 9), pool(2 + 4 + 2 + 2));
  await gm.sees(moth, { "system.presence": "beyond", "system.master": "", "system.contacts": [] });
  await gm.willRoll(pool(4, 9), pool(5));
  await press(banished, "Roll Humanity");
  await gm.sees(ada, { "system.humanity": 5 });
  await press(banished, "Undo");
  await gm.sees(ada, { "system.humanity": 4 });
  await gm.sees(moth, { "system.presence": "present", "system.master": ada, "system.punished": 3 });
});

test("a blind Contact with real dice waits for the GM, and its card stays small @v14", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  await p1.do(() => game.settings.set("core", "diceConfiguration", { d10: "manual" }));
  const typed = p1.act("sorcerer.contact", ada, { targets: [moth] });
  await gm.willRoll(pool(4, 5), pool(4, 9));
  await p1.enterDice(9, 8, 2);
  const card = await typed;
  await expect(p1.card).toContainText("2 victories for Ada");
  await press(p1.card, "Roll Humanity");
  await p1.enterDice(4, 3, 2, 1);
  await gm.sees(ada, { "system.humanity": 3 });
  expect(JSON.stringify(await gm.read(`ChatMessage.${card}`, "_source")).length).toBeLessThan(4300);

  await p1.do(() => game.settings.set("core", "diceConfiguration", {}));
  await p1.setMode("blind");
  await p1.willRoll(pool(3));
  await gm.willRoll(pool(4, 9));
  await p1.act("sorcerer.contact", ada, { targets: [moth] });
  await expect(p1.card.locator(".die, .result")).toHaveCount(0);
  expect(await gm.read(ada, "system.failures")).toEqual([]);
  await press(gm.card, "Reveal");
  await expect(p1.card).toContainText("Nothing answers");
  await gm.sees(ada, { "system.failures.length": 1 });
});

test("a starved demon fades to banishment, unless it is Contained @v14", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { humanity: 1 });
  const moth = await demon(gm, "Moth", { master: ada, power: 1 });
  await p1.willRoll(pool(3, 9));
  await gm.willRoll(pool(1));
  await p1.act("sorcerer.contain", ada, { targets: [moth] });
  await gm.act("sorcerer.wane", moth);
  await gm.sees(moth, { "system.fed": false, "system.drained": 0 });
  await gm.act("sorcerer.wane", moth);
  await gm.sees(moth, { "system.drained": 1, "system.rebellion": 1, "system.presence": "present" });
  await press(await gm.open(moth), "Contained");
  await gm.sees(moth, { statuses: [] });
  await gm.act("sorcerer.wane", moth);
  await gm.sees(moth, { "system.presence": "beyond", "system.master": "" });
  await expect(p1.cards).toHaveCount(1);

  await p1.willRoll(d10(2, 9));
  await p1.act("sorcerer.check", ada);
  await expect(gm.card).toContainText("Humanity has reached 0");
  await gm.sees(ada, { "system.humanity": 0, statuses: [] });
});

test("players learn nothing of a demon's scores or of its Binding", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const seen: string[] = [];
  for (const [power, top] of [
    [9, 10],
    [2, 1],
  ]) {
    const moth = await demon(gm, "Moth", { will: power, power, need: "Lamplight" }, [
      ability("hint", { conferred: true }),
    ]);
    await gm.update(moth, { "ownership.default": 2 });
    await p1.sees(moth, { limited: false });
    const sheet = await p1.open(moth);
    await expect(sheet.locator(".limited-page")).toHaveText("Moth");
    await p1.closeWindows();
    const texts: string[] = [];
    const note = async (id: string, ending: string) => {
      await expect(p1.cardFor(id)).toContainText(ending);
      texts.push(await p1.cardFor(id).locator(".card").innerText());
    };
    await p1.willRoll(d10(5, 4, 3, 2), d10(2, 2, 2, 2));
    await gm.willRoll(d10(...Array(power).fill(top)));
    await note(await p1.act("sorcerer.bind", ada, { targets: [moth] }), "The Binding holds");
    await gm.sees(moth, { "system.binding": power === 9 ? -9 : 4 });
    await gm.willRoll(d10(...Array(power).fill(9)));
    await note(await p1.act("sorcerer.check", ada, { targets: [moth] }), "Moth wins");
    await gm.update(ada, { "system.humanity": 4 });
    await gm.willRoll(pool(power), d10(9));
    const used = await p1.act("sorcerer.use", ada, { item: await p1.itemOf(moth, "hint"), against: 1 });
    await note(used, "behind the screen");
    expect(await p1.read(`ChatMessage.${used}`, "rolls")).toEqual([]);
    await gm.sees(moth, { "system.fatigue": 1 });
    await button(await p1.open(ada), "instruct").click();
    texts.push(await p1.dialog.locator(".forecast").innerText());
    await p1.closeWindows();
    seen.push(texts.join("\n"));
    await gm.do((uuid) => foundry.utils.fromUuidSync(uuid).delete(), moth);
  }
  expect(seen[0]).toBe(seen[1]);
});

test("a half-typed Kicker survives a change of Will and a wound @v14", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const sheet = await p1.open(ada);
  await sheet.locator("nav [data-tab=life]").click();
  await sheet.locator("[name='system.kicker']").fill("The grave is <b>empty");
  await p1.update(ada, { "system.will": 5 });
  await gm.act("sorcerer.harm", ada, { next: 2, lasting: 1 });
  await expect(sheet.locator("[name='system.lasting']")).toHaveValue("1");
  await p1.close(sheet);
  await gm.sees(ada, { "system.kicker": "The grave is <b>empty", "system.will": 5, "system.next": 2 });
});

test("a Contact's victories lead on to the Summoning @v14", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth", { presence: "beyond" })];
  await p1.willRoll(pool(3, 9, 9));
  await gm.willRoll(pool(4));
  await p1.act("sorcerer.contact", ada, { targets: [moth] });
  await press(p1.card, "Summon, with these victories");
  await expect(p1.dialog.getByRole("radio", { name: "Moth" })).toBeChecked();
  await expect(p1.dialog).toContainText("+2 Carried victories");
});

test("the party's rest previews what it changes, and leaves out demons that nobody plays with @v14", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { tainted: 2 });
  await sorcerer(gm, "Bo", "Player2");
  const [moth, stray] = [await demon(gm, "Moth", { master: ada }), await demon(gm, "Stray")];
  await gm.useTool("rest", "sorcerer");
  await gm.choose("Time passes for demons");
  await expect(gm.dialog.locator(".rows dd")).toHaveText(["Taint 2 → 0", "Its Need falls due."]);
  await gm.confirm();
  await gm.sees(moth, { "system.fed": false });
  await gm.sees(stray, { "system.drained": 0 });
  await expect(gm.card).not.toContainText("Bo");

  await gm.create("Actor", { name: "Spare", type: "sorcererSorcerer" });
  await gm.useTool("panel", "gm");
  await expect(gm.page.locator(".gm-panel .sorcerer .item-text")).toHaveText([/Ada\s+Humanity 4/, /Bo\s+Humanity 4/]);
});
