import { person } from "../e2e/openquest/cast.ts";
import { mage } from "../e2e/street/cast.ts";
import { expect, type Seat, testsOf } from "../memory/index.ts";

const test = testsOf("street", "openquest");
const held = (seat: Seat, actor: string) => seat.world.find(actor).items.contents.map(({ name }) => name);

test("once a thing has moved on, undoing the earlier move makes no second one", async ({ gm, p1 }) => {
  const [ada, bo, cy] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player1"), await mage(gm, "Cy")];
  const item = await gm.createIn(ada, "Item", { name: "Crowbar", type: "streetWeapon" });
  const first = await p1.act("core.move", ada, { item, to: bo });
  await gm.act("core.move", bo, { item: gm.itemOf(bo, "Crowbar"), to: cy });
  await first.undo();
  expect([ada, bo, cy].map((actor) => held(gm, actor))).toEqual([
    ["Brick", "Knock"],
    ["Brick", "Knock"],
    ["Brick", "Knock", "Crowbar"],
  ]);
});

test("a player can't push a thing on someone else's character", async ({ gm, p1 }) => {
  const [ada, cy] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Cy")];
  const item = await gm.createIn(ada, "Item", { name: "Torch", type: "streetWeapon" });
  expect(await p1.act("core.move", ada, { item, to: cy })).toBeNull();
  expect(p1.notices).toEqual([expect.stringContaining("You don't own")]);
});

test("undoing the making of a thing takes it from whoever has it now", async ({ gm, p1 }) => {
  const [ada, bo] = [await person(gm, "Ada", "Player1", ["Blast"]), await person(gm, "Bo", "Player1")];
  const made = await p1.act("openquest.enchant", ada, { name: "Wand", permanent: 1 });
  await p1.act("core.move", ada, { item: p1.itemOf(ada, "Wand"), to: bo });
  expect(held(gm, bo)).toContain("Wand");
  await made.undo({ withLater: true });
  expect(held(gm, bo)).toEqual(["Club", "Bow"]);
  expect(held(gm, ada)).toEqual(["Blast", "Club", "Bow"]);
});
