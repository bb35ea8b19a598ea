// Each test is titled with the first sentence of a ruling in docs/games/ancient.md.
import { describe } from "vitest";
import { PARTY_STASH } from "../../../../src/engine/index.ts";
import { expect, testsOf } from "../../../memory/index.ts";
import {
  cast,
  charmOn,
  EXPERIENCE,
  factsOf,
  give,
  giveSet,
  MOTES,
  shaped,
  sorcerer,
  SUMMONING,
  WILLPOWER,
} from "../cast.ts";

const test = testsOf("ancient");

describe("growth and things", () => {
  test("Willpower costs its current rating, so the rules' 30 experience takes it from 6 to 10", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { willpower: { value: 6, max: 6 }, experience: 30 });
    for (let dots = 0; dots < 4; dots++) await p1.act("core.spend", ada, { advance: "powers.willpower" });
    p1.sees(ada, { "system.willpower.max": 10, [EXPERIENCE]: 0 });
  });

  test("A price goes by the rating without its conditions", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { attributes: { wits: 5 }, experience: 20 });
    const changes = [{ path: "system.attributes.wits", by: -3 }];
    await gm.act("core.condition", null, { name: "Dazed", targets: [ada], changes });
    expect((await p1.act("core.spend", ada, { advance: "attributes.wits" })).text).toContain("no higher than 5");
    p1.sees(ada, { "system.attributes.wits": 3, [EXPERIENCE]: 0 });
  });

  test("A dot of Willpower or Essence comes with the points or motes that it adds", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { kind: "solar", motes: { value: 12 }, experience: 24 });
    await p1.act("core.spend", ada, { advance: "powers.willpower" });
    const rise = await p1.act("core.spend", ada, { advance: "powers.essence" });
    p1.sees(ada, { [WILLPOWER]: 9, "system.essence": 3, [MOTES]: 15, [EXPERIENCE]: 0 });
    await rise.undo();
    p1.sees(ada, { "system.essence": 2, [MOTES]: 12, [EXPERIENCE]: 16 });
  });

  test("A specialty adds one die to a plain roll or an attack, and none to sorcery", async ({ gm, p1 }) => {
    const specialties = [
      { ability: "occult", name: "Ghosts" },
      { ability: "brawl", name: "Elbows" },
    ];
    const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"], { specialties });
    const diceOf = async (action: string, choices = {}) => factsOf(await p1.act(action, ada, choices)).pool.dice;
    expect(await diceOf("ancient.roll", { ability: "occult" })).toBe(6);
    expect(await diceOf("ancient.roll", { ability: "occult", specialty: "Ghosts" })).toBe(7);
    expect(await diceOf("ancient.attack", { specialty: "Elbows" })).toBe(3);
    expect(await diceOf("ancient.attack", { specialty: "Ghosts" })).toBe(2);
    expect(p1.card.text).toContain("adds no die");
    await shaped(p1, ada, "Luck", []);
    expect(await diceOf("ancient.shape")).toBe(10);
  });

  test("The mote pool goes by kind and Essence, and the mundane have none", async ({ gm }) => {
    const poolOf = async (system: object) => {
      const uuid = await sorcerer(gm, "Ada", "Player1", [], system);
      await gm.act("ancient.recover", uuid, { span: "story" });
      return gm.read(uuid, MOTES);
    };
    expect(await poolOf({ kind: "abyssal", essence: 4 })).toBe(17);
    expect(await poolOf({ kind: "sidereal", essence: 1 })).toBe(8);
    expect(await poolOf({ kind: "dragonBlooded", essence: 7 })).toBe(10);
    expect(await poolOf({ kind: "lunar", motes: { bonus: -3 } })).toBe(7);
    expect(await poolOf({ motes: { bonus: 6 } })).toBe(6);
    expect(await poolOf({})).toBe(0);
    expect(await poolOf({ kind: "solar", nature: "mundane" })).toBe(0);
  });

  test("A day restores 3 + Essence motes, and the end of a story all of them", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { kind: "solar" });
    await gm.act("ancient.rest", null, { span: "scene" });
    const resting = await gm.open("ancient.rest", null);
    expect(await resting.text()).toContain("Motes 0 → 5");
    await resting.confirm();
    gm.sees(ada, { [MOTES]: 5 });
    await gm.act("ancient.rest", null, { span: "story" });
    await gm.act("ancient.rest", null);
    gm.sees(ada, { [MOTES]: 12 });
  });

  test("Whoever can't pay for a trait pays what they have, with a warning", async ({ gm, p1 }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [], { kind: "solar", motes: { value: 3 } });
    const card = await p1.act("ancient.invoke", ada, { item: await charmOn(gm, ada, { motes: 5, willpower: 9 }) });
    expect(card.text).toMatch(/Motes needed: 5. You have 3.*Willpower needed: 9. You have 8.*takes in a fight: 3/);
    p1.sees(ada, { [MOTES]: 0, [WILLPOWER]: 0 });
    await card.undo();
    p1.sees(ada, { [MOTES]: 3, [WILLPOWER]: 8 });
  });

  test("A manse can be given to a character, but never stashed or looted", async ({ gm, p1 }) => {
    const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Foe")];
    const manse = await gm.createIn(foe, "Item", { name: "Tower", type: "ancientWonder", system: { manse: true } });
    const ring = await gm.createIn(foe, "Item", { name: "Ring", type: "ancientWonder" });
    const claws = await give(gm, foe, "gear", "Claws");
    expect((await gm.act("core.openLoot", foe)).text).not.toMatch(/Tower|Claws/);
    for (const item of [manse, claws]) {
      expect(await p1.act("core.loot", ada, { item })).toBeNull();
      expect(await gm.act("core.give", foe, { item, to: PARTY_STASH })).toBeNull();
    }
    for (const action of ["core.give", "core.move"])
      expect(await gm.act(action, foe, { item: claws, to: ada })).toBeNull();
    await p1.act("core.loot", ada, { item: ring });
    await gm.act("core.give", foe, { item: manse, to: ada });
    expect(gm.world.find(ada).items.contents.map(({ name }) => name)).toEqual(["Ring", "Tower"]);
  });

  test("A summoned creature brings no gear or reagents, and its weapons and wonders are part of it", async ({ gm }) => {
    const ada = await sorcerer(gm, "Ada", "Player1", [SUMMONING]);
    const creature = await gm.import("ancient-foes", "Hired Guard");
    await giveSet(gm, creature);
    await gm.createIn(creature, "Item", { name: "Ring", type: "ancientWonder" });
    const { spell } = await cast(gm, ada, SUMMONING, 2, { creature });
    const { uuid, items } = gm.world.find(gm.read(spell, "system.creature"));
    expect(items.contents.map(({ name }) => name)).toEqual(["Pistol", "Ring"]);
    for (const item of items.contents) expect(await gm.act("core.give", uuid, { item: item.id, to: ada })).toBeNull();
  });
});
