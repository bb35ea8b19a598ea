// The dialogs and buttons that every action shares. What they do is tested in test/engine/.
import { button, HP, MANA, mage, row, thug } from "../street/cast.ts";
import { d, expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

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

test("a request lapses before one's eyes, and Undo names what was built on a card @v14", async ({ gm, p1 }) => {
  const made = await p1.act("street.create", null, { name: "Ada" });
  const [ada, foe] = [await p1.run(() => game.user.character.uuid), await gm.placeToken(await thug(gm))];
  await p1.sees(foe, { name: "Thug" });
  const contest = gm.cardFor(await p1.act("street.oppose", ada, { targets: [foe] }));
  const toggleDeath = () => gm.do((uuid) => foundry.utils.fromUuidSync(uuid).toggleStatusEffect("dead"), foe);
  await toggleDeath();
  await expect(contest).toContainText("No longer applies. They are dead.");
  await looksRight(gm, contest, "core-card-lapsed");
  await toggleDeath();
  await contest.locator("[data-action=answer]").first().click();
  await expect(contest.locator(".step.open")).toHaveCount(0);

  expect(await p1.run((id) => game.system.api.undo(game.messages.get(id)), made)).toBeNull();
  await p1.cardFor(made).locator("[data-action=undo]").click();
  await expect(p1.dialog).toContainText("(Ada)");
  await looksRight(p1, p1.dialog, "core-dialog-undo");
  await p1.confirm();
  await expect(gm.cards.filter({ hasText: "Undone by Player1" })).toHaveCount(2);
});
