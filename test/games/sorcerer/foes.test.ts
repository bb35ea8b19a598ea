import { movesOf, RANKS, rulesOfType } from "../../../src/engine/index.ts";
import { isPlayedByGm } from "../../../src/games/sorcerer/characters.ts";
import { DEFAULT_ABILITY, demonFaults } from "../../../src/games/sorcerer/demons/rules.ts";
import { expect, Fight, testsOf } from "../../memory/index.ts";
import { packSources } from "../../memory/system.ts";
import { ability, demon, pool, sorcerer, thug } from "./helpers.ts";

const test = testsOf("sorcerer", "street");

test("a quick NPC is private, named, motivated and ready to fight, at each rank", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (const [place, rank] of RANKS.entries()) {
    for (let count = 0; count < 12; count++) {
      await gm.act("sorcerer.quickNpc", null, { rank });
      const npc: any = gm.world.all("Actor").at(-1);
      const { stamina, will, lore, wants, fights, quits, looks, coverIs } = npc.system;
      expect([stamina + will + lore, npc.items.size]).toEqual([[5, 10, 14][place], place === 0 ? 1 : 2]);
      for (const words of [wants, fights, quits, looks, coverIs]) expect(words).toMatch(/^[A-Z][a-z ]/);
      expect(npc.testUserPermission(p1.user, "LIMITED")).toBe(false);
    }
  }
  const npcs = gm.world.all("Actor").slice(1);
  expect([new Set(npcs.map(({ name }) => name)).size, p1.cards.length]).toEqual([36, 0]);
  expect(new Set(npcs.map(({ img }) => img)).size).toBe(6);
  for (const npc of npcs) {
    for (const { action, choices } of movesOf(gm.world, npc))
      expect(await gm.act(action, npc.uuid, { ...choices, targets: [ada] })).not.toBeNull();
  }
});

test("each shipped foe has its motives, and its likeliest attack first", async ({ gm }) => {
  const attacks = {
    "Hired Muscle": ["Baseball Bat"],
    "Man-Ape": ["Bare hands"],
    "Mister Sunday": ["Psychic Force", "Taint", "Hop", "Hold"],
    "Mrs Garland": ["Pocket Pistol"],
    "Sam Whitlock": ["Pocket Pistol"],
    "Temple Serpent": ["Temple Viper Venom", "Hold: coils"],
    "The Night Porter": ["Awe", "Bare hands"],
    "The Salt Queen": ["Special Damage: thirst"],
  };
  for (const [name, labels] of Object.entries(attacks)) {
    const foe = gm.world.find(await gm.import("sorcerer-foes", name));
    expect(movesOf(gm.world, foe).map(({ label }) => label)).toEqual(labels);
    expect([foe.system.wants, foe.system.fights, foe.system.quits]).not.toContain("");
    expect(isPlayedByGm(foe)).toBe(true);
  }
});

test("a sorcerer has an NPC's sheet only with a motive and no player", async ({ gm }) => {
  const uuids = [
    await sorcerer(gm, "Ada", "Player1", { wants: "Out" }),
    await gm.import("sorcerer-characters", "Ruth Calloway"),
    await gm.create("Actor", { name: "Rival", type: "sorcererSorcerer", system: { quits: "Never" } }),
  ];
  expect(uuids.map((uuid) => isPlayedByGm(gm.world.find(uuid)))).toEqual([false, false, true]);
});

test("the GM's health bar counts Big, and a demon has one", async ({ gm }) => {
  const queen = await gm.import("sorcerer-foes", "The Salt Queen");
  await gm.act("sorcerer.harm", queen, { next: 2, lasting: 3 });
  expect(rulesOfType("sorcererDemon").harm.trueBar(gm.world, gm.world.find(queen))).toEqual({ value: 21, max: 26 });
});

test("in another game's turns, a foe's attack is made at once", async ({ gm }) => {
  const foe = await thug(gm);
  const fight = await Fight.of(gm, [foe, await gm.create("Actor", { name: "Wren", type: "streetMage" })]);
  const actions = () => movesOf(gm.world, gm.world.find(foe)).map(({ action }) => action);
  expect(actions()).toEqual(["sorcerer.declare"]);
  await gm.update(fight.uuid, { "flags.sorceries.game": "street" });
  expect(actions()).toEqual(["sorcerer.attack"]);
});

test("a demon's harm to another game is offered to GMs alone, and a Hold needs no target", async ({ gm, p1 }) => {
  const moth = await demon(gm, "Moth", {}, [ability("specialDamage"), ability("hold")]);
  await Fight.of(gm, [moth, await gm.create("Actor", { name: "Wren", type: "streetMage" })]);
  gm.willRoll(pool(4, 9), pool(2, 3));
  const card = await gm.act("sorcerer.use", moth, { against: 2 });
  expect(card.text).toContain("11 harm to someone");
  expect(p1.card.text).not.toContain("harm");

  gm.willRoll(pool(4, 9), pool(2, 3));
  const hold = await gm.act("sorcerer.use", moth, { item: gm.itemOf(moth, "hold"), against: 2 });
  expect(hold.text).toContain("1 victory for Moth");
  expect(hold.text).not.toContain("harm");
});

test("each foe of the bestiary has its motives, keeps the rules for demons, and can attack", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const entries = [...packSources.values()].filter(({ pack }) => pack === "sorceries.sorcerer-bestiary");
  expect(entries).toHaveLength(13);
  for (const { source } of entries) {
    const foe = gm.world.find(await gm.import("sorcerer-bestiary", source.name));
    const { system, items } = foe;
    expect([system.wants, system.fights, system.quits, system.looks]).not.toContain("");
    if (foe.type === "sorcererDemon") {
      expect(demonFaults(system, items.size), foe.name).toEqual([]);
      expect(items.contents.map((item) => item.system.effect)).toContain(DEFAULT_ABILITY[system.type]);
    }
    for (const { action, choices } of movesOf(gm.world, foe))
      expect(await gm.act(action, foe.uuid, { ...choices, targets: [ada] }), foe.name).not.toBeNull();
  }
});

test("Protection from psychic attack meets the compendium's Psychic Force", async ({ gm }) => {
  const [sunday, moth] = [await gm.import("sorcerer-foes", "Mister Sunday"), await demon(gm, "Moth")];
  await gm.act("sorcerer.use", moth, {
    item: await gm.give(moth, "sorcerer-abilities", "Psychic Force"),
    targets: [sunday],
  });
  await gm.card.press(/^Will/);
  expect(gm.card.text).toContain("+5 Protection");
});
