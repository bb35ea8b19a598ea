import { button, currentPlace, HP, MANA, mage, row, thug } from "../street/cast.ts";
import { d, expect, type Seat, test } from "../table/index.ts";

async function undo(seat: Seat, card: string) {
  await seat.cardFor(card).locator("[data-action=undo]").click();
  await expect(seat.cardFor(card)).toContainText(`Undone by ${seat.user}`);
}

test("undo wakes whom the damage knocked out, and only the actor or a GM may use it", async ({ gm, p1, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 2, max: 6 } });
  const card = await p1.act("street.damage", ada, { amount: 7 });
  await p2.sees(ada, { [HP]: 0, statuses: ["senseless"] });
  await expect(p2.cardFor(card).getByRole("button", { name: "Undo" })).toHaveCount(0);
  const byMacro = (seat: Seat) => seat.run(async (id) => !!(await game.system.api.undo(game.messages.get(id))), card);
  expect(await byMacro(p2)).toBe(false);
  expect((await Promise.all([byMacro(p1), byMacro(gm)])).toSorted()).toEqual([false, true]);
  await p2.sees(ada, { [HP]: 2, statuses: [] });
});

test("an old card can be undone, within bounds, and says what it left", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const [first, second] = [
    await p1.act("street.damage", ada, { amount: 2 }),
    await p1.act("street.damage", ada, { amount: 3 }),
  ];
  await undo(p1, first);
  await gm.sees(ada, { [HP]: 3 });
  await p1.act("street.heal", ada, { amount: 2 });
  await undo(gm, second);
  await gm.sees(ada, { [HP]: 6 });
  await expect(p1.cardFor(second)).toContainText("Left as it was: 2 HP (Ada)");
});

test("undo reaches the place, the spell and the targets", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const [place, item] = [await currentPlace(gm, 6), await gm.itemOf(ada, "Brick")];
  const guard = await gm.placeToken(await thug(gm));
  await gm.update(item, { "system.prepared": true });
  await p1.sees(item, { "system.prepared": true });
  const seized = await p1.act("street.seize", ada, { amount: 2 });
  await p1.willRoll(d(8, 8));
  const cast = await p1.act("street.cast", ada, { item, targets: [guard] });
  await gm.card.getByRole("button", { name: "Take 8" }).click();
  await p1.sees(guard, { statuses: ["senseless"] });
  await undo(p1, cast);
  await gm.sees(ada, { [MANA]: 5 });
  await gm.sees(guard, { [HP]: 5, statuses: [] });
  await gm.sees(item, { "system.used": false });
  await undo(p1, seized);
  await gm.sees(ada, { [MANA]: 3 });
  await gm.sees(place, { "system.pool.value": 6 });
});

test("a text goes back only if it is as the card left it", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const card = await p1.act("street.create", ada, { name: "Bea", nickname: "Bee" });
  await p1.update(ada, { name: "Cat" });
  await undo(p1, card);
  await gm.sees(ada, { name: "Cat", "system.nickname": "", "system.abilities.body": 10, "items.size": 2 });
  await expect(p1.cardFor(card)).toContainText("Left as it was: Name");
  expect(await gm.read(await gm.itemOf(ada, "Brick"), "system.dice")).toBe("1d8");
});

test("a GM overrules an outcome, a cost and the targets, and the dice stay @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const original = await thug(gm);
  const [one, two] = [await gm.placeToken(original), await gm.placeToken(original)];
  await p1.sees(two, { [HP]: 5 });
  await p1.willRoll(d(8, 3), d(20, 19), d(6, 3));
  await p1.act("street.cast", ada, { item: await gm.itemOf(ada, "Brick"), careful: false, targets: [one] });
  await expect(p1.card.getByRole("button", { name: "Overrule" })).toHaveCount(0);
  await gm.card.getByRole("button", { name: "Take 3" }).click();
  await gm.sees(one, { [HP]: 2 });

  await gm.card.getByRole("button", { name: "Overrule" }).click();
  await gm.choose(/^\s*Success\s*$/);
  await gm.confirm();
  await expect(p1.card).toContainText(/19\s+Success/);
  await expect(p1.card).toContainText("The GM overruled the outcome");
  await expect(p1.card).not.toContainText("Floor's Gone");

  await gm.card.getByRole("button", { name: "Overrule" }).click();
  await gm.choose("Brick");
  await gm.dialog.locator("[name=cost]").fill("0");
  await gm.dialog.locator("[name=verdict]").fill("1");
  await gm.choose("Thug (2)");
  await gm.confirm();
  await gm.card.getByRole("button", { name: "Take 1" }).click();
  await p1.sees(two, { [HP]: 4 });
  await p1.sees(one, { [HP]: 4 });
  await p1.sees(ada, { [MANA]: 3 });
  await expect(p1.card.locator(".die").first()).toHaveText("3");
  await p1.card.locator("[data-action=undo]").click();
  for (const each of [one, two]) await gm.sees(each, { [HP]: 5 });
  await gm.sees(ada, { [MANA]: 3 });
});

test("cancelling is free, by Escape, by the X and by the button", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  for (const leave of [
    () => p1.close(p1.dialog),
    () => p1.dialog.getByRole("button", { name: "Cancel" }).click(),
    () => p1.page.keyboard.press("Escape"),
  ]) {
    await button(row(await p1.open(ada), "Brick"), "street.cast").click();
    await expect(p1.dialog.locator("button[type=submit]")).toBeFocused();
    await leave();
    await expect(p1.dialog).toHaveCount(0);
  }
  await p1.act("street.save", ada);
  await expect(gm.cards).toHaveCount(1);
  await gm.sees(ada, { [MANA]: 3 });
});

test("an overrule leaves alone the rows that it doesn't change @v14", async ({ gm, p1 }) => {
  const [ada, bo, cy] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2"), await mage(gm, "Cy")];
  await gm.update(ada, { [HP]: 2 });
  const rest = await gm.act("street.partyDowntime", null, { targets: [ada] });
  await gm.willRoll(d(6, 2, 2));
  const blast = await gm.act("street.maleficence", cy, { area: true, targets: [ada, cy] });
  await p1.willRoll(d(20, 1));
  await p1.cardFor(blast).getByRole("button", { name: /^Save/ }).click();
  await expect(gm.cardFor(blast)).toContainText("Halved to 2");
  await gm.cardFor(blast).getByRole("button", { name: "Skip" }).click();
  await p1.act("street.damage", ada, { amount: 9 });
  for (const card of [rest, blast]) {
    await gm.cardFor(card).getByRole("button", { name: "Overrule" }).click();
    if (card === blast) await gm.choose(/Cy · 4 damage/);
    await gm.choose(/^\s*Bo\s*$/);
    await gm.confirm();
    await expect(gm.cardFor(card).getByText("Bo", { exact: true })).toBeVisible();
  }
  await expect(gm.cardFor(blast)).toContainText(/Halved to 2[^]*Skipped/);
  await gm.sees(ada, { [HP]: 0, statuses: ["senseless"] });
  await gm.sees(bo, { [HP]: 6 });
});

test("damage applied from an offer lands once, and follows an overrule and an undo @v14", async ({ gm, p1 }) => {
  const [ada, guard] = [await mage(gm, "Ada", "Player1"), await thug(gm, "Guard")];
  await p1.willRoll(d(8, 3));
  const card = await p1.act("street.cast", ada, { item: await gm.itemOf(ada, "Brick") });
  for (let click = 0; click < 2; click++) {
    await gm.card.getByRole("button", { name: "Apply to…" }).click();
    await gm.choose("Guard");
    await gm.confirm();
    await gm.sees(guard, { [HP]: 2 });
  }
  await p1.act("street.downtime", ada);
  for (const [amount, hp] of [
    ["0", 5],
    ["1", 4],
  ] as const) {
    await gm.cardFor(card).getByRole("button", { name: "Overrule" }).click();
    await gm.dialog.locator("[name=verdict]").fill(amount);
    await gm.dialog.locator("[name=cost]").fill("0");
    await gm.confirm();
    await gm.sees(guard, { [HP]: hp });
  }
  await gm.sees(ada, { [MANA]: 3 });
  await undo(p1, card);
  await gm.sees(guard, { [HP]: 5 });
});
