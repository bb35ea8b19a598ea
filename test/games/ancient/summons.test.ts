import { vi } from "vitest";
import { expect, Fight, type Seat, testsOf } from "../../memory/index.ts";
import { cast, counterWith, GONE, HEALTH, HOUR, shaped, shown, sorcerer, SUMMONING } from "./cast.ts";

const test = testsOf("ancient");

test("a summons brings its creature to the map and the fight, and takes it away again", async ({
  table,
  gm,
  p1,
  p2,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [SUMMONING]);
  await gm.placeToken(ada, { x: 300, y: 200, elevation: 5 });
  await gm.placeToken(await sorcerer(gm, "Bo", "Player2"), { x: 400, y: 200 });
  const { combat } = await Fight.of(gm, [ada]);
  const { tokens } = gm.world.activeScene;
  const counts = () => [gm.world.all("Actor").length, tokens.size, combat.combatants.size];

  const { spell, card } = await cast(p1, ada, SUMMONING, 5, { aspect1: 2, aspect2: 3, called: "Biscuit" });
  const creature = gm.read(spell, "system.creature");
  expect(p2.card.text).toContain("Biscuit answers the call");
  expect(tokens.contents[2]._source).toMatchObject({ name: "Biscuit", x: 300, y: 300, elevation: 5, actorLink: true });
  expect(combat.combatants.contents[1].actor.uuid).toBe(creature);
  expect(shown(p1, creature)).toMatchObject([{ lines: ["It does one task."], left: "60 minutes left", source: "Ada" }]);
  expect(await p2.act("ancient.roll", creature)).toBeNull();
  await p1.act("ancient.soak", creature, { soak: false });

  await table.advanceTime(HOUR);
  expect(counts()).toEqual([2, 2, 1]);
  await gm.card.undo();
  expect(counts()).toEqual([3, 3, 2]);
  gm.sees(creature, { [HEALTH]: 4 });
  await card.undo({ withLater: true });
  expect(counts()).toEqual([2, 2, 1]);
  expect(card.record.missed).toEqual([]);
});

test("a summons can be the like of an NPC that its user may read, without the GM's notes", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [SUMMONING]);
  const hound = await gm.import("ancient-foes", "Gutter Hound");
  const spell = await shaped(p1, ada, SUMMONING, [2]);
  expect(await p1.act("ancient.release", ada, { creature: hound })).toBeNull();
  await gm.update(hound, { "ownership.default": 2, [HEALTH]: 1, "system.notes": "<p>A spy</p>" });
  await (await p1.open("ancient.release", ada)).set({ creature: hound }).confirm();
  const creature = gm.read(spell, "system.creature");
  gm.sees(creature, {
    [HEALTH]: 5,
    "system.attributes.dexterity": 4,
    "system.notes": "",
    "system.wants": "",
    "items.size": 1,
  });

  await gm.act("core.condition", null, { name: "Muddy", unit: "days", amount: 3, targets: [creature] });
  const rest = await gm.act("ancient.rest", null);
  gm.sees(creature, GONE);
  expect(rest.record.missed).toEqual([]);
  await rest.undo();
  expect(shown(p1, creature).map(({ left }) => left)).toEqual(["3 days left", "60 minutes left"]);
});

test("a hidden caster's creature is hidden too", async ({ gm }) => {
  const crake = await gm.placeToken(await sorcerer(gm, "Crake", undefined, [SUMMONING]), { hidden: true });
  await cast(gm, crake, SUMMONING, 1, {});
  expect(gm.world.activeScene.tokens.contents[1]).toMatchObject({ hidden: true, actor: { hasPlayerOwner: false } });
});

test("a creature covers no token, however large", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [SUMMONING]);
  await gm.placeToken(ada, { x: 0, y: 0 });
  await gm.placeToken(await sorcerer(gm, "Giant"), { x: 0, y: 0, width: 3, height: 3 });
  await cast(gm, ada, SUMMONING, 1, {});
  expect(gm.world.activeScene.tokens.contents[2]._source).toMatchObject({ x: 300, y: 0 });
});

test.for(["spell", "caster"])("the clock dismisses a creature whose %s was deleted", async (which, { table, gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [SUMMONING]);
  const bo = await sorcerer(gm, "Bo");
  await gm.placeToken(ada);
  const { combat } = await Fight.of(gm, [ada]);
  const { spell } = await cast(gm, ada, SUMMONING, 1, { called: "Biscuit", targets: [bo] });
  const creature = gm.read(spell, "system.creature");
  const left = () =>
    [gm.world.all("Actor"), gm.world.activeScene.tokens.contents, combat.combatants.contents].flatMap((all: any[]) =>
      all.filter(({ name }) => name === "Biscuit"),
    );
  await table.advanceTime(1);
  expect(await gm.act("ancient.dismiss", creature)).toBeNull();
  expect(left()).toHaveLength(3);

  const errors = vi.spyOn(console, "error");
  await gm.delete(which === "spell" ? spell : ada);
  await table.advanceTime(1);
  expect([left(), errors.mock.calls]).toEqual([[], []]);
  expect(gm.card.text).toContain("Biscuit is dismissed");
  gm.sees(bo, { name: "Bo" });

  await gm.card.undo();
  await table.advanceTime(1);
  expect(left()).toHaveLength(3);
});

const thingsOf = (gm: Seat, actor: string) =>
  gm.world
    .find(actor)
    ?.items.contents.filter(({ type }) => ["ancientGear", "ancientWonder"].includes(type))
    .map(({ name, system }) => `${system.quantity ?? 1} ${name}`)
    .toSorted();

/** Ada's creature, with two of her five candles and all of Bo's ring. */
async function laden(gm: Seat, p1: Seat) {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", [SUMMONING]), await sorcerer(gm, "Bo", "Player2")];
  const candles = await gm.createIn(ada, "Item", { name: "Candle", type: "ancientGear", system: { quantity: 5 } });
  const ring = await gm.createIn(bo, "Item", { name: "Ring", type: "ancientWonder" });
  const { spell } = await cast(p1, ada, SUMMONING, 1, { called: "Biscuit" });
  const creature = gm.read(spell, "system.creature");
  const gift = await p1.act("core.give", ada, { item: candles, to: creature, quantity: 2 });
  await gm.act("core.give", bo, { item: ring, to: creature });
  return { ada, bo, spell, creature, gift, held: () => [ada, creature].map((each) => thingsOf(gm, each)) };
}
const [LENT, RETURNED] = [
  [["3 Candle"], ["1 Ring", "2 Candle"]],
  [["1 Ring", "5 Candle"], undefined],
];

test.for(["time", "choice", "rest", "deletion"])(
  "what a creature was handed goes to its summoner when it leaves by %s, and back with Undo",
  async (cause, { table, gm, p1 }) => {
    const { ada, spell, gift, held } = await laden(gm, p1);
    if (cause === "deletion") await gm.delete(spell);
    if (cause === "choice") await p1.act("ancient.end", ada, { item: spell });
    else if (cause === "rest") await gm.act("ancient.rest", null);
    else await table.advanceTime(HOUR);
    expect(held()).toEqual(RETURNED);
    const leaving = gm.card;
    await leaving.undo();
    expect([held(), leaving.record.missed]).toEqual([LENT, []]);
    await gift.undo();
    expect(held()).toEqual([["5 Candle"], ["1 Ring"]]);
  },
);

test("undoing a gift to a creature that has left brings the creature back first", async ({ table, gm, p1 }) => {
  const { gift, held } = await laden(gm, p1);
  await table.advanceTime(HOUR);
  await gm.cardFor(gift).undo({ withLater: true });
  expect(held()).toEqual([["5 Candle"], ["1 Ring"]]);
});

test.for([0, 3])(
  "the things follow a creature as countermagic is overruled, at last to %i",
  async (last, { gm, p1 }) => {
    const { bo, spell, held } = await laden(gm, p1);
    await counterWith(gm, bo, spell, 3);
    const { card } = gm;
    expect(held()).toEqual(RETURNED);
    for (const verdict of [0, 3, 4, last]) {
      await card.overrule({ verdict });
      expect(held()).toEqual(verdict ? RETURNED : LENT);
    }
    await card.undo();
    expect([held(), card.record.missed]).toEqual([LENT, []]);
  },
);

test("with no summoner left, a creature's sheet stays with what it was handed", async ({ table, gm, p1 }) => {
  const { ada, creature } = await laden(gm, p1);
  await gm.delete(ada);
  await table.advanceTime(1);
  expect(thingsOf(gm, creature)).toEqual(["1 Ring", "2 Candle"]);
  expect(gm.card.text).toContain("The sheet of Biscuit stays");
});

test("dropping a summons doesn't say that the creature takes what it was handed", async ({ gm, p1 }) => {
  const { ada, spell, held } = await laden(gm, p1);
  const dialog = await p1.open("ancient.end", ada, { item: spell });
  expect(await dialog.text()).toContain("Biscuit is dismissed.");
  await dialog.confirm();
  expect(held()).toEqual(RETURNED);
});
