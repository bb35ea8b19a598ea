import { d, expect, test } from "../table/index.ts";
import { button, currentPlace, HP, MANA, mage, row, thug } from "./cast.ts";

test("rushing and overcharging each call for a save, and bring one catastrophe at most @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 6, max: 6 } });
  const choices = { item: await gm.itemOf(ada, "Knock"), careful: false, extraMana: 1 };
  for (const [faces, saves, catastrophes] of [
    [[12, 1], 2, 0],
    [[12, 13], 2, 1],
    [[13], 1, 1],
  ] as const) {
    await p1.willRoll(d(20, ...faces));
    const card = p1.cardFor(await p1.act("street.cast", ada, choices));
    await expect(card.getByText(/Intellect save for/)).toHaveCount(saves);
    await expect(card.locator("blockquote")).toHaveCount(catastrophes);
  }
  await gm.sees(ada, { [MANA]: 0 });
});

test("without Mana a cast is a sure catastrophe, and can't be overcharged; Maleficence is refused @v14", async ({
  gm,
  p1,
}) => {
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 0, max: 3 } });
  await button(row(await p1.open(ada), "Knock"), "street.cast").click();
  await expect(p1.dialog.locator(".odds strong")).toHaveText("100%");
  await p1.confirm();
  await expect(p1.card.locator("blockquote")).toHaveCount(1);
  const item = await gm.itemOf(ada, "Knock");
  expect(await p1.act("street.cast", ada, { item, extraMana: 1 })).toBeNull();
  expect(await p1.act("street.maleficence", ada)).toBeNull();
  await expect(p1.notices).toContainText(["That takes 1 Mana", "can't be overcharged"]);
  await gm.update(ada, { [MANA]: 2 });
  await p1.sees(ada, { [MANA]: 2 });
  expect(await p1.act("street.cast", ada, { item, extraMana: 2 })).toBeNull();
  await expect(gm.cards).toHaveCount(1);
});

test("seizing all that is left works, a failed save keeps the Mana, and downtime takes the excess @v14", async ({
  gm,
  p1,
}) => {
  const ada = await mage(gm, "Ada", "Player1");
  expect(await p1.act("street.seize", ada)).toBeNull();
  await expect(p1.notices).toContainText("hasn't said which place");
  const place = await currentPlace(gm, 6);
  await p1.sees(place, { name: "The Crypt" });
  await p1.willRoll(d(20, 9));
  await expect(p1.cardFor(await p1.act("street.seize", ada, { amount: 6 })).locator("blockquote")).toHaveCount(1);
  await gm.sees(ada, { [MANA]: 9 });
  await gm.sees(place, { "system.pool.value": 0 });
  await p1.act("street.downtime", ada);
  await gm.sees(ada, { [MANA]: 3 });
});

test("damage with no target named is offered, and lands only on whom the GM picks @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const guard = await gm.placeToken(await thug(gm, "Guard"));
  await gm.placeToken(ada);
  await gm.run(() => game.scenes.active.tokens.getName("Ada").object.control());
  await p1.willRoll(d(8, 3));
  await p1.act("street.cast", ada, { item: await gm.itemOf(ada, "Brick") });
  await gm.card.getByRole("button", { name: "Apply to…" }).click();
  await expect(gm.dialog.locator(":checked")).toHaveCount(0);
  await gm.choose("Guard");
  await gm.confirm();
  await p1.sees(guard, { [HP]: 2 });
  await p1.sees(ada, { [HP]: 6 });
});

test("a healing spell stops at the maximum, and a weapon rolls its own die @v14", async ({ gm, p1, p2 }) => {
  const noor = await gm.import("street-mages", "Noor Haddock", "Player1");
  const bo = await mage(gm, "Bo", "Player2", { hp: { value: 4, max: 6 } });
  const sheet = await p1.open(noor);
  for (const [item, action, answer, hp] of [
    ["That'll Hold", "street.cast", "Accept", 6],
    ["Crowbar", "street.attack", "Take 5", 1],
  ] as const) {
    await button(row(sheet, item), action).click();
    await p1.choose(/\bBo\b/);
    await expect(p1.dialog).toContainText("1d6");
    await p1.willRoll(d(6, 5));
    await p1.confirm();
    await p2.card.getByRole("button", { name: answer }).click();
    await gm.sees(bo, { [HP]: hp });
  }
});

test("the tracker rolls d20 + Body, and other actions use up the turn", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await gm.placeToken(ada);
  await gm.create("Combat", { active: true });
  await gm.do(() => game.scenes.active.tokens.getName("Ada").toggleCombatant());
  await p1.willRoll(d(20, 7));
  await (await p1.sidebar("combat")).locator("[data-action=rollInitiative]").click();
  await expect(p1.tracker.locator("[data-combatant-id]")).toContainText("17");
  await gm.do(() => game.combat.startCombat());
  const sheet = await p1.open(ada);
  await button(sheet, "street.spend").click();
  await p1.choose("Full action");
  await p1.confirm();
  await expect(p1.tracker.locator(".turn")).toHaveText("Turn spent");
  await gm.card.locator("[data-action=undo]").click();
  await expect(sheet.locator(".turn")).toHaveText("2 quick or 1 full");
});

test("the Save and Catastrophe buttons roll, and a SaveRoll survives chat", async ({ gm, p1 }) => {
  const sheet = await p1.open(await mage(gm, "Ada", "Player1"));
  await sheet.getByRole("button", { name: "Intellect save 60%" }).click();
  await p1.willRoll(d(20, 12), d(6, 3), d(20, 9));
  await p1.confirm();
  await expect(gm.card).toContainText("Success");
  const stored = await gm.run(() =>
    game.messages.contents[0].rolls.map((r) => [r.constructor.name, r.total, r.success]),
  );
  expect(stored).toEqual([["SaveRoll", 12, true]]);
  await button(sheet, "street.catastrophe").click();
  await p1.confirm();
  await expect(gm.card).toContainText("Floor's Gone");
  await p1.run(async () => {
    const SaveRoll = CONFIG.Dice.rolls.find(({ name }) => name === "SaveRoll");
    await new SaveRoll("1d20", {}, { score: 8 }).toMessage();
  });
  await expect(gm.card).toContainText("Failure");
});
