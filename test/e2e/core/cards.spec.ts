// The dialogs and buttons that every action shares. What they do is tested in test/engine/.
import { button, HP, MANA, mage, row, thug } from "../street/cast.ts";
import { d, expect, test } from "../table/index.ts";

test("cancelling is free, by Escape, by the X and by the button @v14", async ({ gm, p1 }) => {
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

test("a GM applies, overrules and answers from a card, and a macro undoes it once @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const original = await thug(gm);
  const [one, two] = [await gm.placeToken(original), await gm.placeToken(original)];
  await p1.willRoll(d(8, 3));
  const card = await p1.act("street.cast", ada, { item: await gm.itemOf(ada, "Brick") });
  await gm.card.getByRole("button", { name: "Apply to…" }).click();
  await gm.choose("Thug (2)");
  await gm.confirm();
  await p1.sees(two, { [HP]: 2 });

  await gm.card.getByRole("button", { name: "Overrule" }).click();
  await gm.dialog.locator("[name=cost]").fill("0");
  await gm.dialog.locator("[name=verdict]").fill("1");
  await gm.confirm();
  await p1.sees(two, { [HP]: 4 });
  await p1.sees(ada, { [MANA]: 3 });

  await gm.willRoll(d(6, 1, 1), d(20, 20, 20));
  await gm.act("street.maleficence", original, { area: true, targets: [one, two] });
  await gm.card.getByRole("button", { name: "Answer for all NPCs" }).click();
  await p1.sees(one, { [HP]: 3 });
  await p1.sees(two, { [HP]: 2 });

  const undone = [p1, gm].map((seat) =>
    seat.run(async (id) => !!(await game.system.api.undo(game.messages.get(id))), card),
  );
  expect((await Promise.all(undone)).toSorted()).toEqual([false, true]);
  await p1.sees(two, { [HP]: 3 });
});
