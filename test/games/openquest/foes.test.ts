// Quick NPCs, crowds of foes, and harm between games.
import { actAsGroup, conditionRulesOf, groupOf, movesOf, RANKS, rollInitiativeFor } from "../../../src/engine/index.ts";
import { ROLES } from "../../../src/games/openquest/foes/roles.ts";
import { mage } from "../../e2e/street/cast.ts";
import { Fight, type Seat, testsOf } from "../../memory/index.ts";
import { castAt, d, expect, giveStick, HP, MP, namesOn, person, sorcerer, use } from "./play.ts";

const test = testsOf("openquest", "street");

const labelsOf = (gm: Seat, uuid: string) => movesOf(gm.world, gm.world.find(uuid)).map(({ label }) => label);

async function crowdOf(gm: Seat, master: string, count: number): Promise<any[]> {
  await gm.act("core.crowd", master, { count });
  const fight = gm.screen.combat!;
  return groupOf(fight, fight.combatants.contents.at(-1)!.actor!);
}

async function together(gm: Seat, group: any[], label: string, choices: Record<string, unknown>) {
  const move = movesOf(gm.world, group[0]).find((each) => each.label === label)!;
  await gm.start(() => actAsGroup(gm, group, move, true));
  return (await gm.dialog.set(choices).confirm())!;
}

test.for(RANKS)(
  "a quick NPC who is %s is private and whole, and can make each of its moves",
  async (rank, { gm, p1 }) => {
    const [best, spells] = { minor: [40, 1], equal: [60, 2], dangerous: [85, 3] }[rank];
    const seen = new Map<string, any>();
    for (let tries = 0; tries < 200 && seen.size < ROLES.length; tries++) {
      await gm.act("openquest.quickNpc", null, { rank });
      const npc: any = gm.world.all("Actor").at(-1);
      seen.set(npc.img, npc);
    }
    expect([seen.size, p1.cards]).toEqual([ROLES.length, []]);
    for (const { uuid, name, system, items } of seen.values()) {
      expect(name).toMatch(/^[A-Z]\w+ [A-Z]\w+$/);
      expect([system.wants, system.fights, system.quits, system.concept, system.looks]).not.toContain("");
      expect([system.hp.value, system.mp.value, gm.world.find(uuid).testUserPermission(p1.user, "LIMITED")]).toEqual([
        system.maxHp,
        system.maxMp,
        false,
      ]);
      expect(system.skill(system.initiative)).toBe(best);
      const known = items.contents.filter(({ type }) => type === "openquestSpell");
      expect(known).toHaveLength(system.initiative === "sorcery" ? spells : 0);
      const moves = movesOf(gm.world, gm.world.find(uuid));
      expect(moves.length).toBeGreaterThan(1);
      for (const { action, choices } of moves) await (await gm.act(action, uuid, choices))!.undo();
    }
    expect(gm.notices).toEqual([]);
  },
);

test.for([
  ["Bridge Watchman", ["Boat Spear", "Crossbow"]],
  ["Doctor Compline", ["The Bishop's Poker", "Bedside Manner", "Quarantine", "Quarterstaff"]],
  ["Linnet Gall", ["Moth Light", "Hushaby", "Dagger", "The Curfew Bell"]],
  ["Mother Gudgeon", ["Crossbow"]],
  ["Mudlark", ["Cudgel", "Sling"]],
  ["Pricker Habakkuk", ["Arming Sword", "Crossbow"]],
  ["Slag Hound", ["Bronze Jaws"]],
] as const)("%s has three motives, and the likeliest move first", async ([name, labels], { gm }) => {
  const foe = await gm.import("openquest-foes", name);
  expect(["wants", "fights", "quits"].map((key) => gm.read(foe, `system.${key}`))).not.toContain("");
  expect(labelsOf(gm, foe)).toEqual(labels);
});

test("moves follow what a foe has left", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Blast", "Divine"], { skills: { sorcery: 60 } });
  const stick = await giveStick(gm, ada, { build: { time: 5 } });
  expect(labelsOf(gm, ada)).toEqual(["Stick", "Blast", "Club", "Bow"]);
  await gm.update(stick, { "system.charge.value": 4 });
  await gm.update(ada, { [MP]: 3 });
  expect(labelsOf(gm, ada)).toEqual(["Club", "Bow", "Blast"]);
  for (const name of ["Club", "Bow"]) await gm.update(gm.itemOf(ada, name), { "system.worn": false });
  await gm.update(ada, { "system.abandoned": true });
  expect(labelsOf(gm, ada)).toEqual(["Unarmed"]);
});

test("six foes take their places, attack and save, on one card each time", async ({ gm, p1 }) => {
  const bo = await person(gm, "Bo", "Player1", [], { hp: { value: 40, bonus: 30 } });
  const foes = await crowdOf(gm, await gm.import("openquest-foes", "Mudlark"), 6);
  await gm.start(() => rollInitiativeFor(gm, gm.screen.combat!, ...foes));
  expect(gm.screen.combat!.turns.map(({ initiative }) => initiative)).toEqual([39, 39, 39, 39, 39, 39]);

  gm.willRoll(d(100, 20, 20, 20, 20, 90, 90), d(6, 2, 2, 2, 2));
  const card = await together(gm, foes, "Cudgel", { targets: [bo] });
  p1.willRoll(d(100, 10, 90, 90, 90));
  await p1.card.press("Answer all of mine");
  gm.sees(bo, { [HP]: 34 });
  await card.undo();
  gm.sees(bo, { [HP]: 40 });

  const [save] = conditionRulesOf("openquest").saves();
  await gm.start(() => actAsGroup(gm, foes, { ...save!, label: "Resist" }, true));
  gm.willRoll(d(100, 20, 20, 90, 90, 90, 90));
  const saves = (await gm.dialog.set({ skill: "dodge" }).confirm())!;
  expect(saves.view.folded).toMatch(/^Success: (?:\D+\d){2}\nFailure: (?:\D+\d){4}$/);
  expect(gm.cards).toHaveLength(4);
});

test("a group can play a trick", async ({ gm, p1 }) => {
  const bo = await person(gm, "Bo", "Player1");
  const master = await gm.import("openquest-foes", "Mudlark");
  const net = await gm.world.load("Compendium.sorceries.openquest-gear.Item.net0000000000000");
  await gm.createIn(master, "Item", net.toObject());
  await together(gm, await crowdOf(gm, master, 2), "Eel Net", { targets: [bo] });
  p1.willRoll(d(100, 90));
  await p1.card.press("Dodge");
  expect(namesOn(p1, bo)).toEqual(["Netted"]);
});

test("a crowd's copies spend their own points, and keep no spell that is on their master", async ({ gm }) => {
  const doctor = await gm.import("openquest-foes", "Doctor Compline");
  await castAt(gm, await sorcerer(gm, "Pain"), "Pain", doctor);
  const [first, second] = (await crowdOf(gm, doctor, 2)).map(({ uuid }) => uuid);
  gm.sees(first, { statuses: [], "system.conditions": [], "items.size": 6, "system.hp.max": 13 });
  await use(gm, "cast", first, "The Bishop's Poker");
  await use(gm, "cast", first, "The Regimen", { calm: true });
  const left = (uuid) => [gm.read(uuid, MP), gm.read(gm.itemOf(uuid, "The Bishop's Poker"), "system.charge.value")];
  expect([first, second, doctor].flatMap(left)).toEqual([20, 0, 21, 8, 21, 8]);
});

test("a group of secret sorcerers casts on a private card, and its victim isn't told by whom", async ({
  gm,
  p1,
  p2,
}) => {
  const bo = await person(gm, "Bo", "Player1");
  const master = await person(gm, "Ada", undefined, ["Blast"], { secret: true });
  await gm.update(gm.itemOf(master, "Blast"), { name: "Hushword" });
  const foes = await crowdOf(gm, master, 2);
  gm.willRoll(d(100, 20, 20), d(6, 2, 2));
  await together(gm, foes, "Hushword", { at: [bo], calm: false });
  await p1.card.press("Take 2");
  await p1.card.press("Take 2");
  expect([bo, ...foes.map(({ uuid }) => uuid)].map((uuid) => gm.read(uuid, uuid === bo ? HP : MP))).toEqual([6, 6, 6]);
  expect(p1.card.html).not.toMatch(/Ada|Hushword|Blast|MP/);
  expect(p2.cards).toEqual([]);
  await gm.card.press("Reveal");
  expect(p2.card.text).toMatch(/Hushword.*Ada 1/);
});

test("one secret sorcerer among open ones keeps the group's card private", async ({ gm, p1 }) => {
  const foes = await crowdOf(gm, await sorcerer(gm, "Blast"), 2);
  await gm.update(foes[1].uuid, { "system.secret": true });
  expect((await together(gm, foes, "Blast", { calm: true })).text).toMatch(/Ada 1.*Ada 2|Ada 2.*Ada 1/);
  expect(p1.cards).toEqual([]);
});

test("initiative makes its encounter", async ({ gm, p1 }) => {
  await p1.act("openquest.initiative", await person(gm, "Bo", "Player1"));
  expect(gm.screen.combat!.turns.map(({ name, initiative }) => [name, initiative])).toEqual([["Bo", 50]]);
});

test("a blow or a spell with no target offers its harm to another game", async ({ gm, p1, p2 }) => {
  const bo = await person(gm, "Bo", "Player1", ["Blast", "Pain"], { secret: true, mp: { value: 40, bonus: 30 } });
  const mia = await mage(gm, "Mia", "Player2");
  await Fight.of(gm, [bo, mia], { started: false });
  const offers = () => gm.card.buttons.filter((label) => label.includes("harm to someone"));
  p1.willRoll(d(100, 20), d(6, 3), d(100, 20), d(6, 3, 2));
  await use(p1, "attack", bo, "Club");
  expect(offers()).toEqual([expect.stringMatching(/^3 harm/)]);
  await use(p1, "attack", bo, "Club", { targets: [await person(gm, "Cy")] });
  expect(offers()).toEqual([]);

  await use(p1, "cast", bo, "Blast", { blend: [p1.itemOf(bo, "Pain")], damage: "1d6", painWounds: true });
  expect(offers()).toEqual([expect.stringMatching(/^4 harm/)]);
  await gm.card.press(/^4 harm/);
  await gm.dialog.choose("Mia").confirm();
  expect(p2.card.text).toContain("4");
  expect(p2.card.html).not.toMatch(/\bBo\b|Blast|Pain/);
});

test("a dodge or a parry takes a typed modifier", async ({ gm, p1 }) => {
  const [ada, bo] = [await person(gm, "Ada"), await person(gm, "Bo", "Player1")];
  gm.willRoll(d(100, 20), d(6, 3), d(100, 20), d(6, 3));
  await use(gm, "attack", ada, "Club", { targets: [bo] });
  await p1.card.press("With a modifier…");
  expect(await p1.dialog.set({ defence: "parry", modifier: 20 }).text()).toContain("70%");
  p1.willRoll(d(100, 65));
  expect((await p1.dialog.confirm())!.text).toMatch(/Parry.*against 70%.*The attack is stopped/);

  await use(gm, "attack", ada, "Bow", { targets: [bo] });
  await gm.card.click(gm.card.controls.find(({ does }) => does === "amend")!);
  await gm.dialog.set({ modifier: -20 }).confirm();
  p1.willRoll(d(100, 40));
  await p1.card.press(/^Dodge.*30%/);
  gm.sees(bo, { [HP]: 7 });
});
