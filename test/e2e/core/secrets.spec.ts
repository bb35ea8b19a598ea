import { button, currentPlace, HP, MANA, mage, thug } from "../street/cast.ts";
import { diceSoNice } from "../table/dice-so-nice.ts";
import { d, expect, test } from "../table/index.ts";

test("each visibility has the same audience, for cards and 3D dice, and leaves no stub", async ({ gm, p1, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 9, max: 9 } });
  const item = await gm.itemOf(ada, "Brick");
  const dice = await diceSoNice(p1);
  const cases = {
    public: { seats: [gm, p1, p2], to: "everyone" },
    gm: { seats: [gm, p1], to: ["Gamemaster", "Player1"] },
    blind: { seats: [gm, p1], to: ["Gamemaster"] },
    self: { seats: [p1], to: ["Player1"] },
  };
  for (const [mode, { seats, to }] of Object.entries(cases)) {
    await p1.setMode(mode);
    for (const [action, choices] of [
      ["street.save", {}],
      ["street.cast", { item }],
      ["street.damage", { amount: 0 }],
    ]) {
      const card = await p1.act(action, ada, choices);
      for (const seat of [gm, p1, p2]) await seat.sees(`ChatMessage.${card}`, { visible: seats.includes(seat) });
      if (mode !== "public") expect(await p2.read(`ChatMessage.${card}`, "rolls")).toEqual([]);
    }
    expect((await dice.shown()).at(-1)).toEqual({ formula: "1d8", by: "Player1", to, blind: mode === "blind" });
  }
  await p2.reload();
  await expect(p2.cards).toHaveCount(3);
  await p1.card.getByRole("button", { name: "Reveal" }).click();
  await expect(p2.cards).toHaveCount(4);
});

test("a blind roll shows its roller nothing, and changes nothing that depends on it, until revealed", async ({
  gm,
  p1,
}) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 0, max: 6 } });
  await p1.setMode("blind");
  await p1.willRoll(d(4, 3), d(20, 20), d(6, 3));
  const level = await p1.act("street.level", ada);
  await expect(gm.card).toContainText("+3 Hit Protection");
  await expect(p1.card).toContainText("Only the GM knows");
  await expect(p1.card.locator(".die, .result, [data-action=revealCard]")).toHaveCount(0);
  await p1.sees(ada, { [HP]: 0, "system.level": 1 });

  const cast = await p1.act("street.cast", ada, { item: await gm.itemOf(ada, "Knock"), careful: false });
  await p1.sees(ada, { [MANA]: 2 });
  await expect(gm.cardFor(cast)).toContainText("Failure");
  await expect(p1.cardFor(cast)).not.toContainText(/Failure|Catastrophe/);
  for (const card of [level, cast]) await gm.cardFor(card).getByRole("button", { name: "Reveal" }).click();
  await p1.sees(ada, { [HP]: 3, "system.level": 2 });
  await expect(p1.cardFor(cast).locator("blockquote")).toBeVisible();
});

test("nothing that a player sees gives away a place's pool", async ({ gm, p1 }) => {
  const sheet = await p1.open(await mage(gm, "Ada", "Player1", { abilities: { psyche: 20 } }));
  const dialogs = [];
  for (const pool of [0, 37]) {
    const place = await currentPlace(gm, pool, `Holds ${pool}`);
    await p1.page.waitForFunction((uuid) => game.settings.get("sorceries", "streetPlace") === uuid, place);
    await button(sheet, "street.seize").click();
    await p1.dialog.locator("[name=amount]").fill("2");
    await expect(p1.dialog.locator("[name=amount]")).toHaveAttribute("value", "2");
    dialogs.push((await p1.dialog.locator(".page").innerHTML()).replaceAll(/app-\d+/g, ""));
    await p1.confirm();
    await expect(p1.card).toContainText(pool ? "gives it up" : "runs dry");
  }
  expect(dialogs[0]).toBe(dialogs[1]);
  await expect(gm.card).toContainText("37 → 35");
  expect(await p1.card.locator(".card").innerText()).not.toMatch(/37|35|Holds|Ambient/);
  const place = await gm.run(() => game.settings.get("sorceries", "streetPlace"));
  await gm.update(place, { "ownership.default": 2 });
  await p1.sees(place, { visible: true });
  await expect((await p1.open(place)).locator("[name^='system.pool']")).toHaveCount(0);
});

test("an NPC goes by its token's name and keeps its scores, and hidden tokens aren't offered", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const original = await thug(gm, "Vampire");
  await gm.placeToken(original, { name: "Stranger", hidden: true });
  const stranger = await gm.placeToken(original, { name: "Stranger" });
  await p1.sees(stranger, { [HP]: 5 });
  await button(await p1.open(ada), "street.oppose").click();
  await expect(p1.dialog.locator("[data-options=pick] label")).toHaveText(["Stranger"]);
  await p1.choose("Stranger");
  await expect(p1.dialog).toContainText("You don't know their score");
  await gm.willRoll(d(20, 3));
  await gm.act("street.save", stranger);
  await gm.act("street.damage", stranger, { amount: 9 });
  await expect(p1.card).toContainText("Now Senseless");
  for (const card of await p1.cards.all()) expect(await card.innerText()).not.toMatch(/Vampire|against|HP|\(2\)/);
});

test("results wait for the 3D dice, which show once", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const dice = await diceSoNice(p1, { hold: true });
  await p1.willRoll(d(20, 20), d(6, 3));
  const cast = p1.act("street.cast", ada, { item: await gm.itemOf(ada, "Knock"), careful: false });
  for (const [index, result] of ["Failure", "Floor's Gone"].entries()) {
    await expect.poll(dice.shown).toHaveLength(index + 1);
    await expect(gm.card).toContainText("Knock");
    await expect(gm.card).not.toContainText(result);
    await dice.land();
    await expect(gm.card).toContainText(result);
  }
  const wouldRepeat = await gm.run(
    (id) => {
      const interception = { willTrigger3DRoll: true };
      Hooks.callAll("diceSoNiceMessageProcessed", id, interception);
      return interception.willTrigger3DRoll;
    },
    await cast,
  );
  expect(wouldRepeat).toBe(false);
});

test("faces typed in for real dice drive the result", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await p1.do(() => game.settings.set("core", "diceConfiguration", { d20: "manual", d6: "manual" }));
  await p1.willRoll(d(20, 1, 1));
  const cast = p1.act("street.cast", ada, { item: await gm.itemOf(ada, "Knock"), careful: false });
  await p1.enterDice(17);
  await expect(gm.card).toContainText(/17\s+Failure/);
  await p1.enterDice(3);
  await cast;
  await expect(gm.card).toContainText("Floor's Gone");
});

test("a blind card outlasts its spell and a target, holds a seizure back, and never holds a wizard's mage", async ({
  gm,
  p1,
}) => {
  const [ada, one, two] = [await mage(gm, "Ada", "Player1"), await thug(gm, "One"), await thug(gm, "Two")];
  const item = await gm.itemOf(ada, "Brick");
  await currentPlace(gm, 6);
  await p1.setMode("blind");
  await p1.willRoll(d(8, 3));
  await p1.act("street.cast", ada, { item, targets: [one, two] });
  for (const uuid of [item, one]) await gm.do((each) => foundry.utils.fromUuidSync(each).delete(), uuid);
  await gm.card.getByRole("button", { name: "Reveal" }).click();
  await gm.card.getByRole("button", { name: "Take 3" }).click();
  await gm.sees(two, { [HP]: 2 });

  await p1.act("street.seize", ada, { amount: 2 });
  await expect(p1.card).toContainText("Only the GM knows");
  await p1.sees(ada, { [MANA]: 2 });
  await p1.useTool("newCharacter", "street");
  await p1.page.locator("[data-action=randomCharacter]").click();
  await expect(p1.page.locator(".actor-sheet [data-item-id]")).toHaveCount(3);
});

test("a hidden NPC is never named, as a target or as an attacker, and a disguise holds", async ({ gm, p1, p2 }) => {
  const [ada, boss] = [await mage(gm, "Ada", "Player1"), await thug(gm, "Vampire")];
  await gm.update(boss, { prototypeToken: { name: "Stranger", texture: { src: "icons/svg/cowled.svg" } } });
  const lurker = await gm.placeToken(await thug(gm, "Lurker"), { hidden: true });
  await gm.act("street.maleficence", boss, { area: true, targets: [ada, lurker] });
  await expect(gm.card).toContainText("Lurker");
  await gm.willRoll(d(4, 2));
  await gm.act("street.attack", lurker, { targets: [ada] });
  await p1.card.getByRole("button", { name: "Take 2" }).click();
  await gm.sees(ada, { [HP]: 4 });
  await expect(p2.cards).toHaveCount(1);

  const dice = await diceSoNice(gm);
  await gm.create("Combat", { active: true });
  const card = await gm.act("street.initiative", boss);
  await expect(p1.cardFor(card).locator("img")).toHaveAttribute("src", /cowled/);
  expect(await dice.shown()).toMatchObject([{ to: ["Gamemaster"] }]);
  for (const each of await p1.cards.all()) expect(await each.innerHTML()).not.toMatch(/Lurker|Vampire|Body<|\+ 10/);
  await gm.update(ada, { name: "Bea" });
  await p1.sees(ada, { "prototypeToken.name": "Bea" });
});
