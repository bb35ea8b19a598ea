// Each test is titled with the first sentence of a ruling in docs/games/openquest.md.
import { describe } from "vitest";
import { PURSE_DICE, rolledPurse } from "../../../../src/games/openquest/growth/rules";
import { type Seat, testsOf } from "../../../memory/index.ts";
import { expect, person } from "../play.ts";

const test = testsOf("openquest", "street");

describe("Skills and growth", () => {
  const namedSkills = [
    { kind: "craft", name: "Candles", points: 30 },
    { kind: "lore", name: "Poisons", points: 45 },
    { kind: "own", name: "Juggling", points: 35 },
  ];
  const scores = (gm: Seat, actor: string, ...ids: string[]) => ids.map((id) => gm.world.find(actor).system.skill(id));

  test("Someone who lacks a named skill has its base", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, [], { namedSkills, skills: { lore: 30 } });
    expect(
      scores(gm, ada, "lore:poisons", "lore:Bells", "craft:Candles", "craft:Boots", "own:Juggling", "own:Darts"),
    ).toEqual([55, 10, 50, 20, 35, 0]);
  });

  test("What a condition does to Lore, it does to every Lore", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, [], { namedSkills });
    const changes = Object.entries({ "skills.lore": -20, "characteristics.int": 2, "modifiers.tests": 5 }).map(
      ([key, by]) => ({ path: `system.${key}`, by }),
    );
    await gm.act("core.condition", null, { name: "Muddled", targets: [ada], changes });
    expect(scores(gm, ada, "lore:Poisons", "craft:Candles", "own:Juggling")).toEqual([42, 57, 40]);
    expect((await gm.act("openquest.test", ada, { skill: "lore:Poisons" })).text).toMatch(/Muddled.*Lore −20/);
  });

  test("A rise in a skill is priced by where it starts, and stops at 99%", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, [], { growthPoints: 999 });
    await gm.act("core.condition", null, {
      name: "Dull",
      targets: [ada],
      changes: [{ path: "system.skills.lore", by: -9 }],
    });
    const rises = [];
    for (const from of [24, 25, 49, 50, 74, 75, 97, 99]) {
      await gm.update(ada, { "system.skills.lore": from - 10, "system.growthPoints": 20 });
      await gm.act("core.spend", ada, { advance: "skills.lore" });
      rises.push([gm.read(ada, "_source.system.skills.lore") + 10, 20 - gm.read(ada, "system.growthPoints")]);
    }
    expect(rises.join(" ")).toBe("29,1 30,2 54,2 55,3 79,3 80,5 99,5 100,10");
    expect(await gm.act("core.spend", ada, { advance: "skills.lore" })).toBeNull();
  });

  test("A new character has 4d6 × 10 silver", async ({ gm }) => {
    expect([PURSE_DICE.groups, rolledPurse([[1, 2, 3, 6]])]).toEqual([[{ count: 4, sides: 6 }], 120]);
    await gm.act("openquest.create", null);
    await gm.act("openquest.create", null, { purse: 2500 });
    expect(gm.world.all("Actor").map(({ system }) => system.purse)).toEqual([140, 2500]);
  });
});
