// Quick NPCs, crowds, the tracker's moves, and harm that crosses games.
import { actAsGroup, groupOf, harmBarOf, movesOf, rollInitiativeFor } from "../../../src/engine/index.ts";
import { d, expect, Fight, type Seat, testsOf } from "../../memory/index.ts";
import { packSources } from "../../memory/system.ts";
import { answer, borne, HEALTH, hold, neonate, NERVE, npc, SLOWED, spell } from "./support.ts";

const test = testsOf("awakening", "street");

const labels = (gm: Seat, actor: string) => movesOf(gm.world, gm.world.find(actor)).map(({ label }) => label);

async function crowd(gm: Seat, master: string, count = 6): Promise<any[]> {
  await gm.act("core.crowd", master, { count });
  return gm.screen.combat!.combatants.contents.map(({ actor }) => actor);
}

for (const [rank, knowledge] of Object.entries({ minor: [1], equal: [2, 3], dangerous: [5, 6, 7] })) {
  test(`a quick NPC who is ${rank} is private, named, varied and ready to attack`, async ({ gm, p1 }) => {
    for (let made = 0; made < 14; made++) await gm.act("awakening.quickNpc", null, { rank });
    const npcs = gm.world.all("Actor");
    expect([new Set(npcs.map(({ name }) => name)).size, p1.cards.length]).toEqual([14, 0]);
    expect(new Set(npcs.map(({ img }) => img)).size).toBeGreaterThan(2);
    for (const each of npcs) {
      const { system, items } = each;
      expect(knowledge).toContain(system.knowledge);
      expect(system.health.value).toBe(Math.max(1, Math.ceil(system.knowledge / 2)));
      for (const key of ["wants", "fights", "quits", "role", "expertise", "looks"]) expect(system[key]).toMatch(/ /);
      expect([items.size > 0, each._source.ownership.default]).toEqual([true, 0]);
    }
    const ada = await neonate(gm, "Ada", "Player1");
    for (const each of npcs) {
      const [{ action, choices }] = movesOf(gm.world, each);
      expect(await gm.act(action, each.uuid, { ...choices, targets: [ada] })).not.toBeNull();
    }
  });
}

test("the tracker has a foe's Health, and its attacks with the likeliest first", async ({ gm }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 2)];
  expect([ada, thug].map((each) => harmBarOf(gm.world.find(each)))).toEqual(["attributes.nerve", "health"]);
  expect(labels(gm, thug)).toEqual(["Cuff", "Grapple"]);
  for (const [name, damage] of Object.entries({ Hat: 0, Knife: 1, Maul: 2 }))
    await gm.createIn(thug, "Item", { name, type: "awakeningItem", system: { damage } });
  for (const each of [spell("Glow", {}), spell("Zap", { damage: 1 })]) await gm.createIn(thug, "Item", each);
  expect(labels(gm, thug)).toEqual(["Zap", "Maul", "Knife", "Grapple"]);
  await hold(gm, thug, ada);
  expect([labels(gm, thug)[0], labels(gm, ada)[0]]).toEqual(["Let go", "Break free"]);
});

test("six attack on one card, and a Defender meets only the first", async ({ gm, p1 }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  await gm.update(ada, { "system.attributes.nerve": { value: 1, max: 20 } });
  await gm.act("awakening.defend", bo, { targets: [ada] });
  const [lead] = await crowd(gm, await gm.import("awakening-foes", "Bailiff"));
  await gm.start(() => actAsGroup(gm, groupOf(gm.screen.combat!, lead), movesOf(gm.world, lead)[0], true));
  gm.willRoll(d(6, ...Array(12).fill(6)));
  const card = (await gm.dialog.choose("Ada").confirm())!;
  expect(gm.cards).toHaveLength(3);
  await p1.card.press("Answer all of mine");
  gm.sees(ada, { [NERVE]: -9 });
  await card.undo();
  gm.sees(ada, { [NERVE]: 1 });
});

test("a group resists on one card, at the DC that the GM picks", async ({ gm }) => {
  const rats = await crowd(gm, await npc(gm, "Rat", 1), 2);
  const move = { label: "Resist", action: "awakening.resist", choices: { attribute: "nerve", dc: 6 } };
  await gm.start(() => actAsGroup(gm, rats, move, true));
  gm.willRoll(d(6, 6, 5, 3, 2));
  const card = (await gm.dialog.choose("DC 12").confirm())!;
  expect(card.text).toMatch(/against DC 12.*Success.*against DC 12.*Failure/s);
});

test("a crowd starts whole, and each keeps up its own spell", async ({ gm, table }) => {
  const [ada, witch] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Witch", 4)];
  await gm.createIn(witch, "Item", spell("Hex", { carries: [{ name: "Hexed", trigger: "targets", unit: "spell" }] }));
  const cast = (caster: string) => gm.act("awakening.cast", caster, { item: gm.itemOf(caster, "Hex"), targets: [ada] });
  await cast(witch);
  await gm.act("awakening.harm", witch, { amount: 3 });
  await gm.act("awakening.exhaust", witch);
  const [one, two] = (await crowd(gm, witch, 2)).map(({ uuid }) => uuid);
  gm.sees(one, { [HEALTH]: 2, "system.heavy": false, "system.blows": [], "system.exhaustion": 0, statuses: [] });
  gm.sees(gm.itemOf(one, "Hex"), { "system.lasting": false });

  for (const each of [one, two]) await cast(each);
  await gm.update(gm.itemOf(one, "Hex"), { "system.lasting": false });
  await table.advanceTime(1);
  expect(gm.read(ada, "system.conditions").map(({ source }) => source)).toEqual([witch, two]);
});

test("Who's first makes its encounter, and Roll all is one card", async ({ gm, p1 }) => {
  const [ada, thug] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Thug", 7)];
  p1.willRoll(d(6, 1, 2));
  await p1.act("awakening.first", ada, { targets: [thug] });
  await answer(gm, 2, 2);
  const fight = new Fight(gm, gm.screen.combat!.uuid);
  expect(fight.order).toEqual(["Thug", "Ada"]);

  gm.willRoll(d(6, 5, 4, 3, 1));
  await gm.start(() => rollInitiativeFor(gm, fight.combat, gm.world.find(ada), gm.world.find(thug)));
  expect([gm.cards.length, ...[ada, thug].map((each) => fight.combatantOf(each).initiative)]).toEqual([2, 9, 4]);
});

test("a Cuff, or a spell that works, offers its harm to other games if it has no target", async ({ gm, p1 }) => {
  const items = [spell("Bolt", { damage: 2 }), { name: "Maul", type: "awakeningItem", system: { damage: 2 } }];
  const [ada, thug] = [await neonate(gm, "Ada", "Player1", items), await npc(gm, "Thug", 7)];
  await gm.update(ada, { "system.attributes.iq": { value: 5, max: 5 } });
  await Fight.of(gm, [ada, thug, await gm.create("Actor", { name: "Mage", type: "streetMage" })]);
  const offered = () => /(\d) harm to someone/.exec(gm.card.text)?.[1];
  const item = p1.itemOf(ada, "Bolt");

  expect(await (await p1.open("awakening.cuff", ada)).text()).toContain("the table judges");
  for (const [verb, choices, faces, amount] of [
    ["cuff", { item: p1.itemOf(ada, "Maul") }, [3, 4], "3"],
    ["cuff", { targets: [thug] }, [3, 4], undefined],
    ["cast", { item }, [], "1"],
    ["cast", { item, targets: [thug] }, [], undefined],
    ["cast", { item, manner: "spectacular" }, [3, 4], "2"],
    ["cast", { item, manner: "spectacular", dc: 18 }, [3, 4], undefined],
  ] as const) {
    if (faces.length > 0) p1.willRoll(d(6, ...faces));
    await p1.act(`awakening.${verb}`, ada, choices);
    expect(offered()).toBe(amount);
  }
  await p1.act("awakening.channel", ada, { card: "major-16" });
  await p1.card.press("awakening.shape");
  await p1.dialog.set({ damage: 2 }).confirm();
  expect(offered()).toBe("2");
});

test("a roll to resist, and its price, lapse at Chapter End and come back with its Undo", async ({ gm, p1 }) => {
  const carries = [{ ...SLOWED, trigger: "targets", avoidedBy: "nerve9" }];
  const ada = await neonate(gm, "Ada", "Player1");
  const witch = await npc(gm, "Witch", 4);
  const item = await gm.createIn(witch, "Item", { name: "Dust", type: "awakeningItem", system: { carries } });
  const card = (await gm.act("core.use", witch, { item, targets: [ada] }))!;
  p1.willRoll(d(6, 3, 2));
  for (const button of ["awakening.resist", "Fail"]) {
    const end = (await gm.act("awakening.chapterEnd", null))!;
    expect(card.text).toContain("Its Chapter has ended");
    await end.undo();
    await p1.cardFor(card).press(button);
  }
  expect(borne(gm, ada)).toEqual(["Slowed"]);
});

test("each foe of the compendia has its motives, and every move of its can be made", async ({ gm }) => {
  const foes = [...packSources.values()].filter(({ source }) => source.type === "awakeningNpc");
  expect(foes).not.toEqual([]);
  const ada = await neonate(gm, "Ada", "Player1");
  for (const { pack, source } of foes) {
    const foe = gm.world.find(await gm.import(pack.replace("sorceries.", ""), source.name));
    for (const key of ["wants", "fights", "quits"]) expect(foe.system[key]).toMatch(/ /);
    for (const { action, choices } of movesOf(gm.world, foe)) {
      const card = await gm.act(action, foe.uuid, { ...choices, targets: [ada] });
      expect(card.text).not.toMatch(/should deal/);
    }
  }
});
