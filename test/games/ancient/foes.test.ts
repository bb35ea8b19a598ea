import { packSources } from "../../memory/system.ts";
import { actAsGroup, conditionRulesOf, groupOf, movesOf, RANKS, rollInitiativeFor } from "../../../src/engine/index.ts";
import { expect, Fight, type Seat, testsOf } from "../../memory/index.ts";
import { give, HEALTH, hits, shaped, sorcerer, WILLPOWER } from "./cast.ts";

const test = testsOf("ancient", "street");

const MOTIVES = ["wants", "fights", "quits"];
const labels = (gm: Seat, actor: string) => movesOf(gm.world, gm.world.find(actor)).map(({ label }) => label);

async function crowdOf(gm: Seat, master: string): Promise<any[]> {
  await gm.act("core.crowd", master, { count: 6 });
  const { combat } = gm.screen;
  return groupOf(combat!, combat!.combatants.contents[0].actor!);
}

test.for(RANKS)("a quick NPC who is %s is private, named, and can make all its moves", async (rank, { gm, p1 }) => {
  const made: any[] = [];
  for (let count = 0; count < 20; count++) {
    await gm.act("ancient.quickNpc", null, { rank });
    made.push(gm.world.all("Actor").at(-1));
  }
  expect(p1.cards).toEqual([]);
  expect(new Set(made.map(({ name }) => name)).size).toBe(20);
  const sorts = new Map(made.map((npc) => [npc.img, npc]));
  expect(sorts.size).toBe(4);
  for (const { uuid, system, _source } of sorts.values()) {
    expect([_source.ownership.default, system.health.value]).toEqual([0, { minor: 5, equal: 7, dangerous: 10 }[rank]]);
    for (const key of [...MOTIVES, "looks"]) expect(system[key]).toMatch(/^[A-Z].* .*\.$/);
    const moves = movesOf(gm.world, gm.world.find(uuid));
    expect(moves).toHaveLength(system.nature === "sorcerer" ? 3 : 1);
    for (const { action, choices } of moves) expect(await gm.act(action, uuid, choices)).not.toBeNull();
  }
  expect(gm.notices).toEqual([]);
});

test("a quick NPC's trick comes with its wounds", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const hunter = () => gm.world.all("Actor").find(({ items }) => items.contents[0]?.name === "Shotgun");
  for (let tries = 0; tries < 40 && !hunter(); tries++) await gm.act("ancient.quickNpc", null, { rank: "dangerous" });
  gm.willRoll(hits(1, 8), hits(1, 8));
  await gm.act("ancient.attack", hunter()!.uuid, { targets: [ada] });
  await p1.card.press("Take it all");
  gm.sees(ada, { [HEALTH]: 6, "system.attributes.dexterity": 0 });
});

test("each shipped foe has its three motives, and none in its notes", async ({ gm }) => {
  const foes = ["Alderman Crake", "Brass Bailiff", "Gutter Hound", "Hired Guard"];
  for (const name of [...foes, "Old Mother Lode", "Peg Dunnock", "Sister Cinder", "The Drowned Shift"]) {
    const { system } = gm.world.find(await gm.import("ancient-foes", name));
    expect(MOTIVES.filter((key) => !system[key])).toEqual([]);
    expect(system.notes).not.toMatch(/Wants|Fights|Quits/);
  }
});

test("the bestiary's twelve have their motives, and can make each of their moves", async ({ gm }) => {
  const entries = [...packSources.values()].filter(({ pack }) => pack === "sorceries.ancient-bestiary");
  expect(entries).toHaveLength(12);
  for (const name of entries.map(({ source }) => source.name)) {
    const foe = gm.world.find(await gm.import("ancient-bestiary", name));
    expect([foe.system.wants, foe.system.fights, foe.system.quits], name).not.toContain("");
    for (const { action, choices } of movesOf(gm.world, foe))
      expect(await gm.act(action, foe.uuid, choices), `${name}: ${action}`).not.toBeNull();
  }
});

test("a foe's moves follow its spell, and the weapons that it holds", async ({ gm }) => {
  const cinder = await gm.import("ancient-foes", "Sister Cinder");
  expect(labels(gm, cinder)).toEqual(["Destruction", "Knife"]);
  const spell = await shaped(gm, cinder, "Destruction", []);
  expect(labels(gm, cinder)).toEqual(["Shape", "Knife"]);
  await gm.update(spell, { "system.successes": 3 });
  expect(labels(gm, cinder)).toEqual(["Release", "Shape", "Knife"]);
  await gm.act("ancient.precast", cinder);
  await gm.update(gm.itemOf(cinder, "Knife"), { "system.worn": false });
  expect(labels(gm, cinder)).toEqual(["Spell", "Destruction", "Bare hands"]);
  const { action, choices } = movesOf(gm.world, gm.world.find(cinder))[2];
  expect((await gm.act(action, cinder, choices)).text).toContain("Bare hands");
});

test("six guards roll initiative, shoot and save, on one card each time", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const master = await gm.import("ancient-foes", "Hired Guard");
  const guards = await crowdOf(gm, master);
  await gm.start(() => rollInitiativeFor(gm, gm.screen.combat!, ...guards));
  expect(gm.screen.combat!.turns.filter(({ initiative }) => initiative !== null)).toHaveLength(6);

  await gm.start(() => actAsGroup(gm, guards, movesOf(gm.world, guards[0])[0], true));
  gm.willRoll(...Array.from({ length: 12 }, () => hits(1, 4)));
  const volley = (await gm.dialog.set({ targets: [ada] }).confirm())!;
  expect(volley.record.steps.filter(({ action }) => action === "ancient.soak")).toHaveLength(6);
  p1.willRoll(...guards.map(() => hits(0, 2)));
  await p1.card.press("Answer all of mine");
  gm.sees(ada, { [HEALTH]: 1 });

  const save = await gm.start(() => actAsGroup(gm, guards, conditionRulesOf("ancientNpc").saves()[0], false));
  expect(save!.record.steps.filter(({ action, facts }) => action === "ancient.roll" && facts)).toHaveLength(6);
  expect(gm.cards).toHaveLength(4);

  await gm.act("ancient.soak", guards[1].uuid, { amount: 2, soak: false });
  expect([master, guards[0].uuid, guards[1].uuid].map((uuid) => gm.read(uuid, HEALTH))).toEqual([7, 7, 5]);
});

test("a crowd of sorcerers each shape a spell of their own, and have none of their master's running", async ({
  gm,
}) => {
  const master = await sorcerer(gm, "Cantor", undefined, ["Mind Control"]);
  await give(gm, master, "gear", "Knife");
  await gm.createIn(master, "Item", { name: "Obey", type: "ancientSpell", system: { state: "running", committed: 1 } });
  await gm.update(master, { [WILLPOWER]: 7 });
  const choir = await crowdOf(gm, master);
  const together = () => gm.start(() => actAsGroup(gm, choir, movesOf(gm.world, choir[0])[0], false));
  gm.willRoll(...choir.map((_, index) => hits(index + 1)));
  await together();
  const spells = choir.map(({ items }) => items.contents.filter(({ type }) => type === "ancientSpell"));
  expect(spells.map((own) => own.map(({ system }) => system.successes))).toEqual([[1], [2], [3], [4], [5], [6]]);
  expect(choir.map(({ uuid }) => gm.read(uuid, WILLPOWER))).toEqual(Array(6).fill(7));

  // The first has the fewest successes, so all can pay for its spread.
  await together();
  expect([choir.map(({ uuid }) => gm.read(uuid, WILLPOWER)), gm.notices]).toEqual([Array(6).fill(8), []]);
});

test("an attack or a spell with no target offers its harm to another game, whose blows are soaked", async ({
  gm,
  p1,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Destruction"]);
  const thug = await gm.import("street-foes", "Doorstep Thug");
  await Fight.of(gm, [ada, thug]);
  p1.willRoll(hits(1, 2), hits(2, 2));
  await p1.act("ancient.attack", ada);
  expect(gm.card.buttons.join()).toContain("2 harm to someone");

  await shaped(p1, ada, "Destruction", [2]);
  p1.willRoll(hits(3, 4));
  await p1.act("ancient.release", ada);
  expect(gm.card.buttons.join()).toContain("3 harm to someone");

  await gm.act("street.attack", thug);
  const amount = Number(/(\d+) harm to someone/.exec(gm.card.buttons.join())![1]);
  await gm.card.press(/harm to someone/);
  await gm.dialog.choose("Ada").confirm();
  p1.willRoll(hits(1, 2));
  await p1.card.press(/^Soak/);
  gm.sees(ada, { [HEALTH]: 7 - (amount - 1) });
});
