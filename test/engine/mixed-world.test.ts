import { conditionsOn, harmBarOf, timeLeft } from "../../src/engine/index.ts";
import { person } from "../e2e/openquest/cast.ts";
import { d, expect, Fight, GAMES, testsOf } from "../memory/index.ts";

const test = testsOf(...GAMES);
const DAY = 24 * 60 * 60;

test("each game's rest ages only its own spells, and none moves the clock", async ({ gm, table: { world } }) => {
  const lasting = { name: "Luck", type: "ancientSpell", system: { state: "running", minutes: 7 * 24 * 60 } };
  const ada = await gm.create("Actor", { name: "Ada", type: "ancientSorcerer", items: [lasting] });
  const bob = await person(gm, "Bob", undefined, ["Protect"], { mp: { value: 30 } });
  gm.willRoll(d(100, 20));
  await gm.act("openquest.cast", bob, { item: gm.itemOf(bob, "Protect"), duration: 7 * DAY });
  const protectLeft = () => timeLeft(world, conditionsOn(world.find(bob))[0]);
  const [spell, atFirst] = [gm.itemOf(ada, "Luck"), protectLeft()];

  await gm.act("openquest.newDay", null, { targets: [bob] });
  expect(protectLeft()).toBe(atFirst - DAY);
  gm.sees(spell, { "system.passed": 0 });
  for (const [rest, type] of [
    ["street.partyDowntime", "streetMage"],
    ["sorcerer.partyRest", "sorcererSorcerer"],
    ["awakening.chapterEnd", "awakeningNeonate"],
    ["ancient.rest", "ancientSorcerer"],
  ]) {
    const resting = await gm.create("Actor", { name: type, type });
    expect(await gm.act(rest, null, { targets: [resting] })).not.toBeNull();
  }
  gm.sees(spell, { "system.passed": 24 * 60 });
  expect(protectLeft()).toBe(atFirst - DAY);
  expect(world.time).toBe(0);
});

test("one condition lowers the most HP of two games' characters, though one of them works it out", async ({ gm }) => {
  const targets = [await gm.create("Actor", { name: "Ada", type: "streetMage" }), await person(gm, "Bob")];
  const most = () => targets.map((uuid) => gm.world.find(uuid).system.hp.max);
  const before = most();
  const changes = [{ path: "system.hp.max", by: -1 }];
  const card = await gm.act("core.condition", null, { name: "Frail", targets, rounds: 2, changes });
  expect(most()).toEqual(before.map((max) => max - 1));
  await card.undo();
  expect(most()).toEqual(before);
});

test("a foe that lacks its game's usual bar has its own for the tracker", async ({ gm }) => {
  const barOf = async (type: string) => harmBarOf(gm.world.find(await gm.create("Actor", { name: "Ada", type })));
  expect([await barOf("awakeningNeonate"), await barOf("awakeningNpc")]).toEqual(["attributes.nerve", "health"]);
});

test.for(["openquestNpc", "ancientNpc"])("a blow for one that has hit an %s hits nobody else", async (type, { gm }) => {
  const bob = await person(gm, "Bob", undefined, ["Blast"]);
  const [victim, other] = [
    await gm.create("Actor", { name: "Ada", type }),
    await gm.create("Actor", { name: "Cy", type: "ancientNpc" }),
  ];
  await Fight.of(gm, [bob, victim, other]);
  const card = await gm.act("openquest.cast", bob, { item: gm.itemOf(bob, "Blast"), time: 5, calm: true });
  const offers = () => card.controls.filter(({ does }) => does === "offer");
  expect(offers()).toHaveLength(2);
  await card.press(type === "ancientNpc" ? "core.foreignHarm" : "Apply to…");
  await gm.dialog.set({ targets: [victim] }).confirm();
  expect(offers()).toEqual([]);
});
