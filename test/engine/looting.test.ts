// How long a foe stays open to looting.
import { DEAD, lootFor } from "../../src/engine/index.ts";
import { sorcerer } from "../games/ancient/cast.ts";
import { expect, type Seat, testsOf } from "../memory/index.ts";

const test = testsOf("ancient", "openquest");

async function scene(gm: Seat, p1: Seat) {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Crake")];
  const item = await gm.createIn(foe, "Item", { name: "Rope", type: "ancientGear" });
  return { ada, foe, item, isOpen: () => lootFor(p1, p1.world.find(ada)).length > 0 };
}

test("a foe who is revived by hand is shut, and a second death doesn't open them", async ({ gm, p1 }) => {
  const { ada, foe, item, isOpen } = await scene(gm, p1);
  await gm.act("ancient.die", foe);
  const opening = p1.cardFor(await gm.act("core.openLoot", foe));
  expect(isOpen()).toBe(true);
  await gm.delete(gm.world.find(foe).effects.contents[0].uuid);
  expect([gm.world.find(foe).statuses.has(DEAD), isOpen(), opening.buttons]).toEqual([false, false, []]);
  expect(await p1.act("core.loot", ada, { item })).toBeNull();
  await gm.act("ancient.die", foe);
  expect(isOpen()).toBe(false);
  await gm.act("core.openLoot", foe);
  expect(isOpen()).toBe(true);
});

test("a foe who comes round is shut, unless that is undone, and one who dies stays open", async ({ gm, p1 }) => {
  const { foe, isOpen } = await scene(gm, p1);
  await gm.act("ancient.soak", foe, { amount: 7, kind: "lethal", soak: false });
  await gm.act("core.openLoot", foe);
  const healing = await gm.act("ancient.heal", foe, { amount: 3, kind: "lethal" });
  expect(isOpen()).toBe(false);
  await healing.undo();
  expect(isOpen()).toBe(true);
  await gm.act("ancient.die", foe);
  expect(isOpen()).toBe(true);
});

test("someone who was opened while up stays open", async ({ gm, p1 }) => {
  const { foe, isOpen } = await scene(gm, p1);
  await gm.act("core.openLoot", foe);
  await gm.act("ancient.soak", foe, { amount: 7, kind: "lethal", soak: false });
  await gm.act("ancient.heal", foe, { amount: 3, kind: "lethal" });
  expect(isOpen()).toBe(true);
});

test("a character who is made afresh is shut", async ({ gm, p1 }) => {
  const ada = p1.world.find(await gm.create("Actor", { name: "Ada", type: "openquestCharacter" }, { Player1: 3 }));
  const rob = await gm.create("Actor", { name: "Rob", type: "openquestCharacter", system: { purse: 5 } });
  await gm.act("core.openLoot", rob);
  const afresh = await gm.act("openquest.create", rob);
  expect(lootFor(p1, ada)).toEqual([]);
  await afresh.undo();
  expect(lootFor(p1, ada)).toHaveLength(1);
});
