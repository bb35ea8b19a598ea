import { DEAD } from "../../src/engine/index.ts";
import { expect, testsOf } from "../memory/index.ts";

const test = testsOf("street", "sorcerer", "ancient", "openquest");

test.for([
  [
    "streetNpc",
    { hp: { value: 0, max: 6 }, mana: { value: 1, max: 3 } },
    ["senseless"],
    { hp: { value: 6 }, mana: { value: 3 } },
  ],
  ["sorcererNpc", { next: 2, lasting: 5, shaken: 1 }, ["sorcererConfused"], { next: 0, lasting: 0, shaken: 0 }],
  [
    "ancientNpc",
    { nature: "magical", health: { value: 0, max: 9, lethal: 5, aggravated: 4 }, willpower: { value: 1, max: 6 } },
    ["incapacitated", "engulfed", "blinded"],
    { health: { value: 9, lethal: 0, aggravated: 0 }, willpower: { value: 6 } },
  ],
  [
    "openquestNpc",
    { characteristics: { siz: 14, con: 11 }, hp: { value: 0, bonus: 2 }, mp: { value: 1 } },
    ["unconscious", "openquestMajorWound"],
    { hp: { value: 15 }, mp: { value: 10 } },
  ],
] as const)("a crowd from a dead %s arrives fresh", async ([type, system, statuses, fresh], { gm }) => {
  const effects = [DEAD, ...statuses, "invisible"].map((id) => ({ _id: gm.world.newId(), name: id, statuses: [id] }));
  const master = await gm.create("Actor", { name: "Foe", type, system, effects });
  await gm.createIn(master, "Item", { name: "Rope", type: type.replace("Npc", "Gear") });
  await gm.act("core.openLoot", master);
  await gm.act("core.crowd", master, { count: 1 });
  const copy = gm.screen.combat!.combatants.contents[0]!.actor as any;
  expect([[...copy.statuses], copy._source.flags.sorceries.loot]).toEqual([["invisible"], undefined]);
  expect(copy.system).toMatchObject(fresh);
  expect(gm.world.find(master).statuses.has(DEAD)).toBe(true);
});

test("a potion that each of them carries still holds its Willpower", async ({ gm }) => {
  const master = await gm.create("Actor", { name: "Foe", type: "ancientNpc", system: { willpower: { value: 1 } } });
  await gm.createIn(master, "Item", {
    name: "Tonic",
    type: "ancientSpell",
    system: { state: "bottled", committed: 1 },
  });
  await gm.act("core.crowd", master, { count: 1 });
  gm.sees(gm.screen.combat!.combatants.contents[0]!.actor!.uuid, { "system.willpower.value": 3 });
});
