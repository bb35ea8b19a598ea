import { currentPlace, HP, MANA, mage, thug } from "../e2e/street/cast.ts";
import { d, expect, Fight, testsOf } from "../memory/index.ts";
import { scripted } from "./scripted.ts";

const test = testsOf("street", "awakening");

test("undo wakes whom the damage knocked out, and only the actor or a GM may use it, once", async ({ gm, p1, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 2, max: 6 } });
  const card = await p1.act("street.damage", ada, { amount: 7 });
  p2.sees(ada, { [HP]: 0, statuses: ["senseless"] });
  expect(p2.cardFor(card).buttons).not.toContain("Undo");

  expect(await p2.cardFor(card).undo()).toBeNull();
  const undone = await Promise.all([p1, gm].map((seat) => seat.cardFor(card).undo()));
  expect(undone.map(Boolean)).toEqual([true, false]);
  p2.sees(ada, { [HP]: 2, statuses: [] });
});

test("an old card can be undone, within bounds, and says what it left", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const first = await p1.act("street.damage", ada, { amount: 2 });
  const second = await p1.act("street.damage", ada, { amount: 3 });
  await first.press("Undo");
  expect(first.text).toContain("Undone by Player1");
  gm.sees(ada, { [HP]: 3 });

  await p1.act("street.heal", ada, { amount: 2 });
  await gm.cardFor(second).press("Undo");
  gm.sees(ada, { [HP]: 6 });
  expect(second.text).toContain("Undone by Gamemaster");
  expect(second.text).toContain("Left as it was: 2 HP (Ada)");
});

test("undo reaches the place, the spell and the targets", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const [place, item] = [await currentPlace(gm, 6), gm.itemOf(ada, "Brick")];
  const guard = await gm.placeToken(await thug(gm));
  await gm.update(item, { "system.prepared": true });
  const seized = await p1.act("street.seize", ada, { amount: 2 });
  p1.willRoll(d(8, 8));
  const cast = await p1.act("street.cast", ada, { item, targets: [guard] });
  await gm.card.press("Take 8");
  p1.sees(guard, { statuses: ["senseless"] });

  await cast.press("Undo");
  gm.sees(ada, { [MANA]: 5 });
  gm.sees(guard, { [HP]: 5, statuses: [] });
  gm.sees(item, { "system.used": false });
  await seized.press("Undo");
  gm.sees(ada, { [MANA]: 3 });
  gm.sees(place, { "system.pool.value": 6 });
});

test("a text goes back only if it is as the card left it", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const card = await p1.act("street.create", ada, { name: "Bea", nickname: "Bee" });
  await p1.update(ada, { name: "Cat" });
  await card.press("Undo");
  expect(await p1.dialog.text()).toContain("Edited since, and so left as it is: Name");
  await p1.dialog.confirm();
  gm.sees(ada, { name: "Cat", "system.nickname": "", "system.abilities.body": 10, "items.size": 2 });
  expect(card.text).toContain("Left as it was: Name");
  gm.sees(gm.itemOf(ada, "Brick"), { "system.dice": "1d8" });
});

test("Undo takes a new character off the map and out of the fight", async ({ gm, p1, table: { world } }) => {
  const card = await p1.act("awakening.create", null, { name: "Ada" });
  const ada = await gm.placeToken(p1.user.character.uuid);
  const { combat } = await Fight.of(gm, [ada]);
  const traces = () => [world.all("Actor").length, world.activeScene.tokens.size, combat.combatants.size];
  expect(traces()).toEqual([1, 1, 1]);
  await card.press("Undo");
  expect(traces()).toEqual([0, 0, 0]);
});

test("a card stores every choice, so that no later default can change what it says", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const { record } = await gm.act("street.cast", ada, { item: gm.itemOf(ada, "Knock") });
  expect(record.steps[0].choices).toMatchObject({ careful: true, extraMana: 0, targets: [] });
});

test("a status that one step takes off twice is not put back by Undo", async ({ gm }) => {
  const ada = await mage(gm, "Ada");
  const status = (to: boolean) => ({ kind: "status", doc: ada, id: "sleep", to });
  const card = await scripted(gm, ada, { does: [status(true)] });
  const waking = await scripted(gm, ada, { does: [status(false), status(false)] });
  expect(waking.record.steps[0].changes).toHaveLength(1);
  await card.undo({ withLater: true });
  expect([...gm.world.find(ada).statuses]).toEqual([]);
});
