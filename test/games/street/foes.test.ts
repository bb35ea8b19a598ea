import { actAsGroup, conditionRulesOf, groupOf, movesOf, rollInitiativeFor } from "../../../src/engine/index.ts";
import { HP, mage, MANA, thug } from "../../e2e/street/cast.ts";
import { d, expect, Fight, type Seat, testsOf } from "../../memory/index.ts";
import { stepsOf } from "./helpers.ts";

const test = testsOf("street", "openquest");

const labels = (gm: Seat, uuid: string) => movesOf(gm.world, gm.world.find(uuid)).map(({ label }) => label);
const ofType = (actor: any, type: string) => actor.items.contents.filter((item) => item.type === type);

async function sixOf(gm: Seat, name: string) {
  const master = await gm.import("street-foes", name);
  await gm.act("core.crowd", master, { count: 6 });
  const fight = gm.screen.combat!;
  return { master, six: groupOf(fight, fight.combatants.contents[0].actor!) as any[] };
}

test.for([
  { rank: "minor", level: 0, mana: 0, spells: 0, scores: [7, 11], hp: [1, 3] },
  { rank: "equal", level: 1, mana: 3, spells: 3, scores: [10, 14], hp: [3, 5] },
  { rank: "dangerous", level: 3, mana: 5, spells: 5, scores: [13, 17], hp: [10, 12] },
])("a quick NPC who is $rank is private, varied and ready to fight", async (usual, { gm, p1 }) => {
  for (let count = 0; count < 8; count++) await gm.act("street.quickNpc", null, { rank: usual.rank });
  const npcs: any[] = gm.world.all("Actor");
  expect(p1.cards).toEqual([]);
  expect(new Set(npcs.map(({ name }) => name)).size).toBe(8);
  for (const trait of [(npc) => npc.img, (npc) => npc.system.wants, (npc) => ofType(npc, "streetWeapon")[0].name])
    expect(new Set(npcs.map(trait)).size).toBeGreaterThan(1);

  for (const npc of npcs) {
    const { abilities, hp, wants, fights, quits, looks, maleficence } = npc.system;
    expect(npc).toMatchObject({
      type: "streetNpc",
      _source: { ownership: { default: 0 } },
      prototypeToken: { texture: { src: npc.img } },
      system: { level: usual.level, mana: { value: usual.mana, max: usual.mana }, hp: { value: hp.max } },
    });
    expect([wants, fights, quits, looks]).not.toContain("");
    const within = ([low, high]: number[]) => expect.toSatisfy((value) => value >= low && value <= high);
    expect([...Object.values(abilities), hp.max]).toEqual([...Array(3).fill(within(usual.scores)), within(usual.hp)]);
    const spells = ofType(npc, "streetSpell");
    expect(new Set(spells.map(({ name }) => name)).size).toBe(usual.spells);
    expect(spells.filter(({ system }) => system.ready)).toHaveLength(usual.level);
    expect(maleficence.descriptor !== "").toBe(usual.level > 0);

    const [{ action, choices }] = movesOf(gm.world, npc);
    expect(action).toBe(usual.level > 0 ? "street.cast" : "street.attack");
    expect((await gm.act(action, npc.uuid, choices)).text).toMatch(/\d+ damage/);
  }
});

test("a foe's attacks come likeliest first, and follow its Mana and its preparations", async ({ gm }) => {
  const apprentice = await gm.import("street-foes", "Keyholder Apprentice");
  expect(labels(gm, apprentice)).toEqual(["Wet Floor", "Half a Brick", "Maleficence", "Bleed the Radiators"]);
  await gm.act("street.cast", apprentice, { item: gm.itemOf(apprentice, "Wet Floor") });
  expect(labels(gm, apprentice)).toEqual(["Half a Brick", "Maleficence", "Wet Floor", "Bleed the Radiators"]);
  await gm.update(apprentice, { [MANA]: 0 });
  expect(labels(gm, apprentice)).toEqual(["Half a Brick", "Wet Floor", "Bleed the Radiators"]);

  const mortice = await gm.import("street-foes", "Mother Mortice");
  expect(labels(gm, mortice)).toEqual(["Subsidence", "One More Flight", "Rivet Gun", "Maleficence", "Loose Masonry"]);

  const unarmed = await thug(gm);
  expect(labels(gm, unarmed)).toEqual(["Maleficence", "Brick", "Improvise"]);
  await gm.update(unarmed, { [MANA]: 0 });
  expect(labels(gm, unarmed)).toEqual(["Improvise", "Brick"]);
});

test.for([
  { label: "Wet Floor", mana: 2, asks: "street.save" },
  { label: "Half a Brick", mana: 3, asks: "street.damage" },
  { label: "Maleficence", mana: 2, asks: "street.resist" },
  { label: "Bleed the Radiators", mana: 2, asks: "street.resist" },
])("six use $label on one card, each at its own cost", async ({ label, mana, asks }, { gm }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const { master, six } = await sixOf(gm, "Keyholder Apprentice");
  const move = movesOf(gm.world, six[0]).find((each) => each.label === label)!;
  await gm.start(() => actAsGroup(gm, six, move, true));
  const card = (await gm.dialog.choose("Ada").confirm())!;
  expect(gm.cards).toHaveLength(2);
  expect(stepsOf(card, asks).map(({ actor }) => actor)).toEqual(Array(6).fill(ada));
  for (const { uuid } of six) gm.sees(uuid, { [MANA]: mana });
  gm.sees(master, { [MANA]: 3 });
  expect(labels(gm, master)[0]).toBe("Wet Floor");

  await card.undo();
  for (const { uuid } of six)
    expect([gm.world.find(uuid).system.mana.value, labels(gm, uuid)[0]]).toEqual([3, "Wet Floor"]);
});

test("a crowd saves on one card and rolls initiative on another", async ({ gm }) => {
  const { six } = await sixOf(gm, "Doorstep Thug");
  const [save] = conditionRulesOf("streetNpc").saves();
  await gm.start(() => actAsGroup(gm, six, save, true));
  gm.willRoll(d(20, 8, 8, 9, 9, 9, 9));
  const card = (await gm.dialog.set({ ability: "psyche" }).confirm())!;
  const listed = (group: any[]) => new Intl.ListFormat("en").format(group.map(({ name }) => name));
  expect(card.view.folded).toBe(`Success: ${listed(six.slice(0, 2))}\nFailure: ${listed(six.slice(2))}`);

  await gm.start(() => rollInitiativeFor(gm, gm.screen.combat!, ...six));
  expect(gm.cards).toHaveLength(3);
  expect(gm.screen.combat!.turns.filter(({ initiative }) => initiative! > 13)).toHaveLength(6);
});

test("each of a crowd has its master's motives and catastrophes, and wounds of its own", async ({ gm }) => {
  const { master, six } = await sixOf(gm, "Keyholder Apprentice");
  const { wants, grimoire } = gm.world.find(master).system;
  expect(wants).toContain("A second key");
  await gm.act("street.damage", six[0].uuid, { amount: 4 });
  gm.sees(six[0].uuid, { [HP]: 0, statuses: ["senseless"] });
  for (const uuid of [master, six[1].uuid])
    gm.sees(uuid, { [HP]: 3, statuses: [], "system.wants": wants, "system.grimoire": grimoire });
  gm.willRoll(d(6, 4));
  expect((await gm.act("street.catastrophe", six[1].uuid)).text).toContain("Locked Out");
});

test("in a mixed fight, blows, spells and Maleficence offer their damage to another game", async ({ gm, p1 }) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1", { mana: { value: 9, max: 9 } }), await thug(gm)];
  await Fight.of(gm, [ada, foe, await gm.create("Actor", { name: "Orc", type: "openquestCharacter" })]);
  const offered = async (action: string, choices: object, ...faces: ReturnType<typeof d>[]) => {
    p1.willRoll(...faces);
    await p1.act(action, ada, choices);
    return /(\d+) harm to someone/.exec(gm.card.text)?.[1];
  };
  expect(await offered("street.attack", {}, d(4, 3))).toBe("3");
  expect(await offered("street.cast", { item: p1.itemOf(ada, "Brick") }, d(8, 7))).toBe("7");
  expect(await offered("street.maleficence", {}, d(6, 2, 3))).toBe("5");
  expect(await offered("street.maleficence", { area: true, targets: [foe] }, d(6, 2, 4))).toBe("6");
  expect(await offered("street.maleficence", { targets: [foe] }, d(6, 2, 4))).toBeUndefined();
  expect(await offered("street.cast", { item: p1.itemOf(ada, "Knock") })).toBeUndefined();
});

test("Apply to… doesn't start from the attacker's own token", async ({ gm }) => {
  const [foe, other] = [await gm.placeToken(await thug(gm)), await gm.placeToken(await thug(gm, "Guard"))];
  gm.selected = [foe, other];
  gm.willRoll(d(4, 2));
  await (await gm.act("street.attack", foe)).press("Apply to…");
  await gm.dialog.confirm();
  gm.sees(foe, { [HP]: 5 });
  gm.sees(other, { [HP]: 3 });
});
