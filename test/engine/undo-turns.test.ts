// Undo gives back the turn that a combatant's leaving passed on.
import { expect, Fight, testsOf } from "../memory/index.ts";
import type { Seat } from "../memory/seat.ts";
import { scripted, setting } from "./scripted.ts";

const test = testsOf("awakening", "sorcerer");

async function fightOfThree(gm: Seat) {
  const fighters: string[] = [];
  for (const name of ["Ada", "Bo", "Cy"]) fighters.push(await gm.create("Actor", { name, type: "awakeningNeonate" }));
  const fight = await Fight.of(gm, fighters);
  return { fight, fighters, flee: (place: number) => gm.act("awakening.flee", fighters[place]) };
}

test("whoever fled on their own turn gets it back, even from the foot of the order", async ({ gm }) => {
  const { fight, flee } = await fightOfThree(gm);
  for (const [place, name] of fight.order.entries()) {
    const card = await flee(place);
    expect(fight.combat.combatant.name).not.toBe(name);
    await card.undo();
    expect(fight.combat.combatant.name).toBe(name);
    await fight.nextTurn();
  }
});

test("a turn that has moved on since stays where it is", async ({ gm }) => {
  const { fight, flee } = await fightOfThree(gm);
  const card = await flee(0);
  await fight.nextTurn();
  await card.undo();
  expect([fight.order, fight.combat.combatant.name]).toEqual([["Ada", "Bo", "Cy"], "Cy"]);
});

test("fleeing on a turn that was passed on rests on that, and fleeing out of turn doesn't", async ({ gm }) => {
  const { fight, flee } = await fightOfThree(gm);
  const [outOfTurn, first] = [await flee(2), await flee(0), await flee(1)];
  expect(await first.undo()).toBeNull();
  expect(await outOfTurn.undo()).not.toBeNull();
  await first.undo({ withLater: true });
  expect([fight.order, fight.combat.combatant.name]).toEqual([["Ada", "Bo", "Cy"], "Ada"]);
});

test("nobody is put back in a fight that they have joined again", async ({ gm }) => {
  const { fight, fighters, flee } = await fightOfThree(gm);
  const fled = await flee(1);
  await gm.act("awakening.grapple", fighters[1], { targets: [fighters[0]] });
  expect(fight.order).toHaveLength(3);
  await fled.undo({ withLater: true });
  expect(fight.order).toEqual(["Ada", "Bo", "Cy"]);
});

test("a place goes back as it came, though the fight has taken up another game's turns", async ({ gm }) => {
  const { fight, fighters } = await fightOfThree(gm);
  const overtook = await scripted(gm, fighters[2], {
    does: [setting(fight.combatantOf(fighters[2]).uuid, "initiative", 9)],
  });
  for (const name of "WXYZ") await fight.join(await gm.create("Actor", { name, type: "sorcererSorcerer" }));
  await overtook.undo();
  expect(fight.combat.combatant.name).toBe("Ada");
});
