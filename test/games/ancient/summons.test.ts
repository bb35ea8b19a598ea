import { expect, Fight, testsOf } from "../../memory/index.ts";
import { cast, GONE, HEALTH, HOUR, shaped, shown, sorcerer, SUMMONING } from "./cast.ts";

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
  expect(tokens.contents[2]._source).toMatchObject({ name: "Biscuit", x: 200, y: 200, elevation: 5, actorLink: true });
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
  await gm.update(hound, { "ownership.default": 2, [HEALTH]: 1 });
  await (await p1.open("ancient.release", ada)).set({ creature: hound }).confirm();
  const creature = gm.read(spell, "system.creature");
  gm.sees(creature, { [HEALTH]: 5, "system.attributes.dexterity": 4, "system.notes": "", "items.size": 1 });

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
