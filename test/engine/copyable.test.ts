import { copyableItems } from "../../src/engine/index.ts";
import { expect, type Seat, testsOf } from "../memory/index.ts";

const test = testsOf("openquest", "sorcerer");

const namesFor = (seat: Seat, uuid: string) => copyableItems(seat, seat.world.find(uuid)).map(({ name }) => name);

test("a sheet's items can be copied by those to whom it shows them", async ({ gm, p1, p2 }) => {
  const items = [
    { _id: gm.world.newId(), name: "Zap", type: "openquestSpell" },
    { _id: gm.world.newId(), name: "Rope", type: "openquestGear" },
  ];
  const rob = await gm.create("Actor", { name: "Rob", type: "openquestNpc", items }, { Player1: 2, Player2: 1 });
  expect([gm, p1, p2].map((seat) => namesFor(seat, rob))).toEqual([["Zap"], ["Zap"], []]);
  const hidden = await gm.placeToken(rob, { hidden: true, actorLink: false });
  expect([gm, p1].map((seat) => namesFor(seat, hidden))).toEqual([["Zap"], []]);
  await gm.update(rob, { "system.secret": true, [`ownership.${p2.user.id}`]: 3 });
  expect([gm, p1, p2].map((seat) => namesFor(seat, rob))).toEqual([["Zap"], [], ["Zap"]]);
});

test("a demon's abilities are hidden even from its owner", async ({ gm, p1 }) => {
  const items = [{ _id: gm.world.newId(), name: "Warp", type: "sorcererAbility" }];
  const demon = await gm.create("Actor", { name: "Imp", type: "sorcererDemon", items }, { Player1: 3 });
  expect([gm, p1].map((seat) => namesFor(seat, demon))).toEqual([["Warp"], []]);
});
