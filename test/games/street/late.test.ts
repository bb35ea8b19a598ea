// What must stay right when it is answered, overruled or undone late.
import { HP, mage, MANA } from "../../e2e/street/cast.ts";
import { d, expect, testsOf } from "../../memory/index.ts";

const test = testsOf("street");

test("a killing blow that has lapsed stays so when its victim is knocked out again", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const setSenseless = (to: boolean) => gm.world.setStatus(gm.world.find(ada), "senseless", to);
  const knockOut = () => gm.act("street.damage", ada, { amount: 7 });
  await knockOut();
  for (const [comeRound, goDown] of [
    [() => p1.act("street.downtime", ada), knockOut],
    [() => setSenseless(false), knockOut],
    [() => p1.act("street.downtime", ada), () => setSenseless(true)],
  ]) {
    const blow = await gm.act("street.damage", ada, { lethal: true });
    expect(blow.buttons).toContain("Confirm the death");
    await comeRound();
    await goDown();
    expect(blow.text).toContain("no longer dying");
  }
});

test("a knockout is undone with a wound that it needed, and other wounds undo singly", async ({ gm }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const hit = (amount: number) => gm.act("street.damage", ada, { amount });
  const [first, second] = [await hit(1), await hit(3)];
  await first.undo();
  await hit(4);
  expect(await second.undo()).toBeNull();
  await second.undo({ withLater: true });
  gm.sees(ada, { [HP]: 6, statuses: [] });
});

test("a prepared cast is undone with the downtime that prepared it", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const item = p1.itemOf(ada, "Knock");
  const rest = await p1.act("street.downtime", ada, { prepare: [item] });
  await p1.act("street.cast", ada, { item });
  expect(await rest.undo()).toBeNull();
  await rest.undo({ withLater: true });
  gm.sees(item, { "system.prepared": false, "system.used": false });
});

test("a senseless mage who is ruled out of the crew's downtime keeps nothing of it", async ({ gm }) => {
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 0, max: 3 } });
  const bo = await mage(gm, "Bo", "Player2");
  await gm.act("street.damage", ada, { amount: 7 });
  gm.willRoll(d(6, 2));
  const rest = await gm.act("street.partyDowntime", null);
  gm.sees(ada, { [HP]: 2, [MANA]: 3, statuses: [] });
  await rest.overrule({ targets: [bo] });
  gm.sees(ada, { [HP]: 0, [MANA]: 0, statuses: ["senseless"] });
});

test("undoing an import leaves dice that reach an edited catastrophe, and no further", async ({ gm }) => {
  const results = [{ name: "Ants", range: [1, 2] }];
  const catastrophes = await gm.create("RollTable", { name: "Cave-ins", formula: "1d2", results });
  const holder = await gm.create("Item", { name: "Almanac", type: "streetGrimoire", system: { catastrophes } });
  const choices = { game: "street", table: "street.catastrophes", holder, rows: [{ name: "Bees" }, { name: "Cats" }] };
  await (await gm.act("core.import", null, choices)).undo();
  gm.sees(catastrophes, { formula: "1d2", "results.size": 1 });

  const card = await gm.act("core.import", null, choices);
  gm.sees(catastrophes, { formula: "1d4" });
  const bees = gm.world.find(catastrophes).results.contents.find(({ name }) => name === "Bees");
  await gm.update(bees.uuid, { name: "Wasps" });
  await card.undo();
  gm.sees(catastrophes, { formula: "1d3", "results.size": 2 });
});

test("an import that grew the dice is undone with a later one whose row needs them", async ({ gm }) => {
  const results = [{ name: "Ants", range: [1, 2] }];
  const catastrophes = await gm.create("RollTable", { name: "Cave-ins", formula: "1d2", results });
  const holder = await gm.create("Item", { name: "Almanac", type: "streetGrimoire", system: { catastrophes } });
  const add = (name: string, roll: string) =>
    gm.act("core.import", null, { game: "street", table: "street.catastrophes", holder, rows: [{ name, roll }] });
  const first = await add("Bees", "4");
  await add("Cats", "3");
  expect(await first.undo()).toBeNull();
  await first.undo({ withLater: true });
  gm.sees(catastrophes, { formula: "1d2", "results.size": 1 });
});

test("a Level is undone with the Levels above it", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const second = await p1.act("street.level", ada);
  await p1.act("street.level", ada);
  await second.undo();
  p1.sees(ada, { "system.level": 3 });
  await second.undo({ withLater: true });
  p1.sees(ada, { "system.level": 1, "system.growthLog": [] });
});

test("a catastrophe claims only the Mana that was lost, and doesn't tell players what an NPC had", async ({
  gm,
  p1,
}) => {
  const results = [{ name: "Leak", range: [1, 2], flags: { sorceries: { mana: 2 } } }];
  const catastrophes = await gm.create("RollTable", { name: "Leaks", formula: "1d2", results });
  const grimoire = await gm.create("Item", { name: "Sieve", type: "streetGrimoire", system: { catastrophes } });
  const system = { grimoire, mana: { value: 1, max: 3 } };
  const [ada, rival] = [await mage(gm, "Ada", "Player1", system), await mage(gm, "Rival", undefined, system)];
  expect((await p1.act("street.catastrophe", ada)).text).toContain("Loses 1 Mana");
  expect((await p1.act("street.catastrophe", ada)).text).toContain("Has no Mana to lose");
  await gm.act("street.catastrophe", rival);
  expect(p1.card.text).toContain("Loses up to 2 Mana");
});
