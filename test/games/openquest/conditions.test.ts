// General conditions, on this game's rolls and things.
import { conditionRulesOf, hasScore } from "../../../src/engine/index.ts";
import type { Seat } from "../../memory/index.ts";
import { change, d, expect, HP, namesOn, person, shownOn, SLOWED, sorcerer, startFight, test, use } from "./play.ts";

const put = (gm: Seat, actor: string, written: object) =>
  gm.act("core.condition", null, { name: "Hexed", targets: [actor], ...written });
const reckoning = (seat: Seat, step = 0) => seat.card.view.steps[step].reckoning;

test("every listed score is stored, and every preset can be put on someone", async ({ gm }) => {
  const ada = await person(gm, "Ada");
  const rules = conditionRulesOf("openquest");
  expect(rules.scores().filter(({ path }) => !hasScore(gm.world.find(ada), path))).toEqual([]);
  gm.willRoll(d(4, 1), d(3, 1, 1));
  for (const preset of rules.presets()) await put(gm, ada, preset);
  expect(namesOn(gm, ada)).toEqual(["Slowed", "Blinded", "Netted", "Terrified", "Canal fever", "Emboldened"]);
});

test("a test takes a free modifier, and names only the conditions that count", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1");
  await put(gm, ada, {
    changes: [change("characteristics.dex", -3), change("modifiers.tests", -5), change("skills.lore", 9)],
  });
  const dialog = await p1.open("openquest.test", ada, { skill: "dodge", difficulty: 20, modifier: -7 });
  expect(await dialog.text()).toMatch(/Roll 55 or under.*Hexed: DEX −3 and All tests \(%\) −5/s);
  p1.willRoll(d(100, 56));
  await dialog.confirm();
  expect(p1.card.text).toMatch(/against 55%.*Hexed: DEX/s);
  expect(p1.card.text).not.toContain("Lore");
});

test("attacks, damage, defence, armour, casting, initiative and healing each have their modifier", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Divine"), await person(gm, "Foe", undefined, [], { naturalArmour: 3 })];
  const modifiers = (all: object) => ({
    changes: Object.entries(all).map(([id, by]) => change(`modifiers.${id}`, by)),
  });
  await put(gm, ada, modifiers({ attacks: 10, damage: 2, casting: -15, initiative: 7 }));
  await put(gm, foe, modifiers({ defence: -20, armour: -2, healing: -1 }));

  gm.willRoll(d(100, 60), d(6, 3), d(100, 40));
  await use(gm, "attack", ada, "Club", { targets: [foe], modifier: 1 });
  await gm.card.press(/^Dodge/);
  expect([0, 1, 2].map((step) => reckoning(gm, step))).toEqual(["against 61%", "1d6 +2", "against 30%"]);
  gm.sees(foe, { [HP]: 6 });
  await gm.act("openquest.rest", foe);
  gm.sees(foe, { [HP]: 7 });

  gm.willRoll(d(100, 90));
  await use(gm, "cast", ada, "Divine", { calm: false, modifier: 5 });
  expect(reckoning(gm)).toBe("against 40%");
  expect((await startFight(gm, ada)).combatantOf(ada).initiative).toBe(57);
});

test.for(["openquestWeapon", "openquestGear", "openquestTalisman"])(
  "an %s works while it is worn",
  async (type, { gm }) => {
    const ada = await person(gm, "Ada");
    const carries = [{ name: "Hale", trigger: "worn", unit: "open", changes: [change("hp.bonus", 3)] }];
    const item = await gm.createIn(ada, "Item", { name: "Thing", type, system: { carries } });
    gm.sees(ada, { "system.hp.max": 13 });
    await gm.update(item, { "system.worn": false });
    gm.sees(ada, { "system.hp.max": 10 });
  },
);

test("time, a new scene and a new day end conditions, and say so first", async ({ gm }) => {
  const [ada, foe] = [await person(gm, "Ada", "Player1"), await person(gm, "Foe")];
  const lasting = { Brief: ["hours", "2"], Scene: ["scene"], Rest: ["rest"], Long: ["days", "2"] };
  for (const [name, [unit, amount]] of Object.entries(lasting))
    await put(gm, ada, { name, unit, targets: [ada, foe], ...(amount && { amount }) });
  await gm.act("openquest.passTime", null, { hours: 1, newScene: false });
  expect(namesOn(gm, ada)).toHaveLength(4);
  const dialog = await gm.open("openquest.passTime", null);
  expect(await dialog.text()).toContain("Brief ends. Scene ends.");
  await dialog.confirm();
  const day = await gm.open("openquest.newDay", null);
  expect((await day.text()).match(/Rest ends/g)).toHaveLength(2);
  await day.confirm();
  for (const each of [ada, foe]) expect(shownOn(gm, each)).toMatchObject([{ name: "Long", left: "22 hours left" }]);
  await gm.act("openquest.create", ada);
  expect(namesOn(gm, ada)).toEqual([]);
});

test("a condition on a secret sorcerer reads like one on anyone else", async ({ gm, p2 }) => {
  const [ada, bo] = [
    await person(gm, "Ada", "Player1", ["Blast"], { secret: true }),
    await person(gm, "Bo", "Player1"),
  ];
  await put(gm, ada, { changes: [change("characteristics.dex", -3)], targets: [ada, bo] });
  expect([ada, bo].map((uuid) => shownOn(p2, uuid)[0].lines)).toEqual([["DEX −3."], ["DEX −3."]]);
});

test("a lowered maximum doesn't keep an Undo from giving points back", async ({ gm }) => {
  const ada = await person(gm, "Ada");
  const cards = [
    await gm.act("openquest.damage", ada, { amount: 4 }),
    await gm.act("openquest.pay", ada, { amount: 4 }),
  ];
  await put(gm, ada, { changes: [change("hp.bonus", -3), change("characteristics.pow", -3)] });
  for (const card of cards) await card!.undo();
  gm.sees(ada, { [HP]: 10, "system.mp.value": 10 });
});

test("the GM answers every NPC's save at once", async ({ gm }) => {
  const [ada, ...foes] = [await person(gm, "Ada"), await person(gm, "One"), await person(gm, "Two")];
  const carries = [{ ...SLOWED, avoidedBy: "resilience" }];
  const item = await gm.createIn(ada, "Item", { name: "Snuff", type: "openquestGear", system: { carries } });
  await gm.act("core.use", ada, { item, targets: foes });
  gm.willRoll(d(100, 20, 90));
  await gm.card.press(/all NPCs/);
  expect(foes.map((foe) => namesOn(gm, foe))).toEqual([[], ["Slowed"]]);
});
