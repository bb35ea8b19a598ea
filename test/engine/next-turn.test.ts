import { nextTurnFrom } from "../../src/engine/index.ts";
import { mage } from "../e2e/street/cast.ts";
import { expect, Fight, testsOf } from "../memory/index.ts";

const test = testsOf("street", "sorcerer");

function placesIn({ combat }: Fight, world): (number | undefined)[] {
  return combat.turns.map((_combatant, place) => nextTurnFrom(world, combat, place));
}

test("the turn passes over those who can't act, unless nobody can", async ({ gm }) => {
  const [ada, bo, cy] = [await mage(gm, "Ada"), await mage(gm, "Bo"), await mage(gm, "Cy")];
  const fight = await Fight.of(gm, [ada, bo, cy]);
  await gm.act("street.damage", ada, { amount: 7 });
  await gm.act("street.die", cy);
  expect(placesIn(fight, gm.world)).toEqual([1, 1, undefined]);
  await gm.update(fight.combatantOf(bo).uuid, { defeated: true });
  expect(placesIn(fight, gm.world)).toEqual([0, 1, 2]);
});

test("a game that sets the turn itself is left to it", async ({ gm }) => {
  const type = "sorcererNpc";
  const actors = [await gm.create("Actor", { name: "One", type }), await gm.create("Actor", { name: "Two", type })];
  const fight = await Fight.of(gm, actors);
  await gm.world.setStatus(gm.world.find(actors[0]), "dead", true);
  expect(placesIn(fight, gm.world)).toEqual([0, 1]);
});
