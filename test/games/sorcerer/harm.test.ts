import { expect } from "../../memory/index.ts";
import { d10, demon, pool, sorcerer, test, thug } from "./helpers.ts";

test("wounds that empty a pool call for the Will roll, which leads back to the action", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { lasting: 4, next: 2 });
  await p1.act("sorcerer.roll", ada, { score: "stamina", against: 1 });
  await p1.card.press("Force yourself");
  p1.willRoll(pool(4, 9), pool(2), d10(7, 6), d10(3));
  await p1.dialog.set({ wanted: 2 }).confirm();
  expect(p1.card.text).toContain("Total victory: 2 victories for Ada");
  gm.sees(ada, { "system.next": 0, "system.willed": 0, "system.lasting": 4 });
  await p1.card.undo();
  gm.sees(ada, { "system.next": 2, "system.willed": 0 });
});

test("a Will roll leads only to an action that wounds can stop", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  expect(await p1.act("sorcerer.willpower", ada, { attempt: { action: "sorcerer.die", choices: {} } })).toBeNull();
});

test("past twice Stamina, a bound demon is gone and an unbound one banished", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (const [master, presence] of [
    [ada, "gone"],
    ["", "beyond"],
  ]) {
    const moth = await demon(gm, "Moth", { master });
    await gm.act("sorcerer.harm", moth, { lasting: 6 });
    expect(gm.card.text).not.toContain("A mortal wound");
    await gm.act("sorcerer.harm", moth, { lasting: 1 });
    await gm.card.press("Confirm it");
    gm.sees(moth, { "system.presence": presence, "system.master": "" });
  }
});

test("the GM's own damage table is the one that counts, on an unlinked token", async ({ gm }) => {
  const original = await thug(gm);
  const [first, second] = [await gm.placeToken(original), await gm.placeToken(original)];
  const setting = await gm.create("Item", { name: "Ours", type: "sorcererSetting" });
  const damage = gm.read(setting, "system.damage");
  await gm.update(setting, { "system.damage": damage.with(1, { ...damage[1], lastingFlat: 2 }) });

  await gm.act("sorcerer.harm", second, { victories: 1, damage: "Edged" });
  gm.sees(second, { "system.next": 1, "system.lasting": 3 });
  for (const other of [first, original]) gm.sees(other, { "system.lasting": 0 });

  const rows = [
    { name: "edged", kind: "edged", next: 4, lasting: 1 },
    { name: "Flamethrower", kind: "other", next: 3, lasting: 2 },
  ];
  const imported = await gm.act("core.import", null, {
    game: "sorcerer",
    table: "sorcerer.damage",
    holder: setting,
    rows,
  });
  await gm.act("sorcerer.harm", first, { victories: 1, damage: "Flamethrower" });
  gm.sees(first, { "system.next": 3, "system.lasting": 2 });
  gm.sees(setting, { "system.damage.1.next": 4, "system.damage.1.lastingFlat": 2 });
  await imported.press("Undo");
  gm.sees(setting, { "system.damage.length": 7, "system.damage.1.next": 1 });
});

test("a token's bar gives lasting penalties, and heals those for the next action first", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { next: 1 });
  await gm.typeInBar(ada, "health", -3);
  gm.sees(ada, { "system.next": 1, "system.lasting": 3 });
  await gm.typeInBar(ada, "health", 2);
  gm.sees(ada, { "system.next": 0, "system.lasting": 2 });
});

test("a fatal blow that was healed stays lapsed when they fall again", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const strike = () => gm.act("sorcerer.harm", ada, { lasting: 30 });
  const first = await strike();
  await gm.act("sorcerer.heal", ada, { amount: 30 });
  const [second, third] = [await strike(), await strike()];
  expect(first.text).toContain("No longer applies");
  for (const card of [second, third]) expect(card.controls.map(({ does }) => does)).toContain("answer");
});
