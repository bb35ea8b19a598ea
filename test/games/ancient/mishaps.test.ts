// Casting when rolls land out of order, or things have changed since the cast.
import { expect, testsOf } from "../../memory/index.ts";
import { BOTCH, cast, give, GONE, hits, namesOn, slowed, sorcerer, SUMMONING } from "./cast.ts";

const test = testsOf("ancient");

test("blind rolls add up on their cards as they are revealed, and the last offers the release", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  p1.willRoll(hits(1));
  await p1.act("ancient.cast", ada, { aspect1: 5 });
  p1.setMode("blind");
  p1.willRoll(hits(2), hits(2));
  const rolls = [await p1.act("ancient.shape", ada), await p1.act("ancient.shape", ada)];
  for (const roll of rolls) await gm.cardFor(roll).reveal();
  expect(rolls[0].text).toContain("3 of 5");
  expect(rolls[1].text).toContain("That is enough");
  expect(rolls[1].buttons).toContain("Release");
});

test("a later roll's card offers the release once an overrule has made it enough", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  p1.willRoll(hits(1), hits(1));
  const [first, second] = [await p1.act("ancient.cast", ada, { aspect1: 4 }), await p1.act("ancient.shape", ada)];
  await gm.cardFor(first).overrule({ verdict: 4 }, "ancient.shape");
  expect(second.buttons).toEqual(["Release", "Change it first…", "Undo"]);
});

test.for(["gm", "blind"] as const)("a cast in the %s mode is revealed with its roll", async (mode, { gm, p1, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  p1.setMode(mode);
  p1.willRoll(BOTCH);
  await p1.act("ancient.cast", ada);
  expect(p2.cards).toEqual([]);
  await gm.card.reveal();
  expect(p2.card.text).toContain("The spell is lost");
});

test("Release asks first if its target has died or been deleted", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1", ["Destruction"]), await sorcerer(gm, "Foe")];
  p1.willRoll(hits(3));
  const card = await p1.act("ancient.cast", ada, { targets: [foe] });
  await gm.act("ancient.die", foe);
  await card.press("Release");
  expect(await p1.dialog.text()).toContain("Foe is dead");
  await p1.dialog.dismiss();
  await gm.delete(foe);
  await card.press("Release");
  expect(p1.hasDialog).toBe(true);
});

test("Decay takes weapons and a vest, and leaves claws", async ({ gm }) => {
  const foe = await sorcerer(gm, "Foe");
  for (const name of ["Claws", "Knife", "Stab Vest", "Flask of Night Coffee"]) await give(gm, foe, "gear", name);
  await gm.act("ancient.decay", foe);
  expect(gm.world.find(foe).items.contents.map(({ name }) => name)).toEqual(["Claws", "Flask of Night Coffee"]);
  gm.sees(foe, { "system.armour": 0 });
});

test("a summons is said to last a scene, and no lesser Duration is on sale", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [SUMMONING]);
  const dialog = await p1.open("ancient.cast", ada);
  expect(dialog.options("aspect5")).toEqual(["A scene", "A day", "A week", "A month"]);
  p1.willRoll(hits(1));
  await dialog.confirm();
  await p1.card.press("Release");
  expect(p1.card.text).toMatch(/Duration\s*A scene/);
});

test("a creature that the day dismisses doesn't sleep through it", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [SUMMONING]);
  const { spell } = await cast(p1, ada, SUMMONING, 1, { aspect1: 1, called: "Wisp" });
  const creature = gm.read(spell, "system.creature");
  expect((await gm.act("ancient.rest", null, { targets: [ada, creature] })).text).not.toContain("Wisp");
  gm.sees(creature, GONE);
});

test("a broken wonder does nothing when it is used", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const system = { broken: true, carries: [slowed("user", { unit: "scene" })] };
  const item = await gm.createIn(ada, "Item", { name: "Ring", type: "ancientWonder", system });
  await p1.act("core.use", ada, { item });
  expect(namesOn(p1, ada)).toEqual([]);
  await gm.update(item, { "system.broken": false });
  await p1.act("core.use", ada, { item });
  expect(namesOn(p1, ada)).toEqual(["Slowed"]);
});
