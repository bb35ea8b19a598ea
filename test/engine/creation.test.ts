import { mage } from "../e2e/street/cast.ts";
import { expect, GAMES, type Seat, testsOf } from "../memory/index.ts";

const test = testsOf(...GAMES);
const assigned = (seat: Seat) => seat.user.character?.name ?? null;

for (const id of GAMES) {
  test(`${id}: a new character is assigned to a player who has none, until Undo`, async ({ p1 }) => {
    const first = await p1.act(`${id}.create`, null, { name: "Ada" });
    const second = await p1.act(`${id}.create`, null, { name: "Bo" });
    await second.undo();
    expect(assigned(p1)).toBe("Ada");
    await first.undo();
    expect(p1.user._source.character).toBeNull();
  });
}

test("a GM's character, a demon and an NPC are assigned to nobody", async ({ gm, p1 }) => {
  const pet = await gm.create("Actor", { name: "Pet", type: "streetNpc" }, { Player1: 3 });
  const cards = [
    await gm.act("street.create", null, { name: "Extra" }),
    await p1.act("sorcerer.createDemon", null),
    await p1.act("street.create", pet),
  ];
  expect(cards).not.toContain(null);
  expect([assigned(gm), assigned(p1)]).toEqual([null, null]);
});

test("Undo keeps a character that the player has since chosen", async ({ gm, p1 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player1")];
  const card = await p1.act("street.create", ada);
  await p1.update(p1.user.uuid, { character: p1.read(bo, "id") });
  await card.undo();
  expect(assigned(p1)).toBe("Bo");
});
