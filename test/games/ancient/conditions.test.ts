import { conditionRulesOf, hasScore } from "../../../src/engine/index.ts";
import { d, expect, Fight, testsOf } from "../../memory/index.ts";
import {
  ALL_DICE,
  cast,
  counterWith,
  factsOf,
  finished,
  give,
  hits,
  namesOn,
  shaped,
  shown,
  slowed,
  sorcerer,
  WILLPOWER,
} from "./cast.ts";

const test = testsOf("ancient");

test("Luck gives and takes its dice, follows countermagic, and ends with its spell", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const [bo, foe] = [await sorcerer(gm, "Bo", "Player2"), await sorcerer(gm, "Crake")];
  const { spell } = await cast(p1, ada, "Luck", 7, { aspect1: 3, aspect4: 2, aspect5: 2, targets: [bo, foe] });
  const dice = () => [bo, foe].map((each) => gm.read(each, ALL_DICE));
  expect(dice()).toEqual([2, -2]);
  const roll = await gm.act("ancient.roll", bo);
  expect([factsOf(roll).pool.dice, roll.text]).toEqual([4, expect.stringContaining("Spell: Dice on all rolls +2")]);

  await counterWith(gm, ada, spell, 1);
  expect(dice()).toEqual([1, -1]);
  const end = await p1.act("ancient.end", ada, { item: spell });
  expect(dice()).toEqual([0, 0]);
  await end.undo();
  expect(dice()).toEqual([1, -1]);
});

test("a running spell is listed on its targets with the time that it has left", async ({ table, gm, p1, p2 }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", ["Mind Control"]), await sorcerer(gm, "Bo", "Player2")];
  await gm.update(gm.itemOf(ada, "Mind Control"), { "system.carries": [slowed("targets")] });
  const { spell } = await cast(p1, ada, "Mind Control", 4, { aspect1: 1, aspect4: 3, targets: [bo] });
  await gm.act("ancient.rest", null, { span: "scene", hours: 4 });
  expect(shown(p2, bo)).toMatchObject([
    { name: "Slowed", source: "Ada, by Spell", left: "20 hours left" },
    { name: "Spell", source: "Ada", left: "20 hours left", lines: ["A passing mood."] },
  ]);
  await gm.delete(spell);
  await table.advanceTime(1);
  expect(namesOn(gm, bo)).toEqual([]);
});

test("a private spell isn't shown to its target, and its luck has no name", async ({ gm, p1 }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Crake", undefined, ["Luck"])];
  gm.setMode("gm");
  await cast(gm, foe, "Luck", 2, { aspect1: 1, aspect5: 1, targets: [ada] });
  expect([namesOn(p1, ada), namesOn(gm, ada)]).toEqual([[], ["Spell"]]);
  await cast(gm, foe, "Luck", 3, { aspect1: 2, aspect5: 1, targets: [ada] });
  expect(shown(p1, ada)).toMatchObject([{ name: "Circumstances", source: undefined, secret: true }]);
});

test("a condition for a failed save comes to those who give in, or may not resist", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Alteration"]);
  const [bo, cy] = [
    await sorcerer(gm, "Bo", "Player2"),
    await sorcerer(gm, "Cy", "Player2", [], { nature: "mundane" }),
  ];
  const spell = await shaped(gm, ada, "Alteration", [3]);
  await gm.update(spell, { "system.carries": [slowed("failedSave")] });
  const dialog = await gm.open("ancient.release", ada, { aspect4: 2, aspect5: 1, targets: [bo, cy] });
  expect(await dialog.text()).toContain("On a failed save · As long as its magic");
  const card = await dialog.confirm();
  gm.willRoll(hits(1, 8));
  await card.press("ancient.resist");
  expect([namesOn(gm, bo), namesOn(gm, cy)]).toEqual([["Spell"], ["Slowed", "Spell"]]);
  await card.press("Give in");
  expect(namesOn(gm, bo)).toEqual(["Slowed", "Spell"]);
});

test("a spell's damage brings its conditions, but not those of a spell that is over", async ({ gm }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1", ["Destruction"]), await sorcerer(gm, "Bo", "Player2")];
  await gm.update(gm.itemOf(ada, "Destruction"), { "system.carries": [slowed("hit")] });
  for (const isDropped of [true, false]) {
    const item = await shaped(gm, ada, "Destruction", [2]);
    gm.willRoll(hits(1, 2));
    const card = await gm.act("ancient.release", ada, { aspect1: 1, aspect10: true, targets: [bo] });
    if (isDropped) await gm.act("ancient.end", ada, { item });
    await card.press("Take it all");
    expect(namesOn(gm, bo)).toEqual(isDropped ? [] : ["Slowed", "Spell"]);
  }
});

test("crafting ends with a named wonder that has its dots and conditions, and a repair mends it", async ({
  gm,
  p1,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const carries = [slowed("worn", { unit: "open" }), slowed("user", { name: "Warm", unit: "scene", changes: [] })];
  const item = await give(gm, ada, "workings", "Craft an Artifact", { rating: 3, progress: 30, carries });
  expect(namesOn(gm, ada)).toEqual([]);
  await (await p1.open("ancient.complete", ada, { item })).set({ called: "Lead Boots" }).confirm();
  const boots = gm.itemOf(ada, "Lead Boots");
  gm.sees(boots, { type: "ancientWonder", "system.rating": 3, "system.manse": false });
  gm.sees(ada, { "system.attributes.dexterity": 1 });
  await p1.act("core.use", ada, { item: boots });
  expect(namesOn(gm, ada)).toEqual(["Warm", "Slowed"]);

  await gm.update(boots, { "system.broken": true });
  gm.sees(ada, { "system.attributes.dexterity": 2 });
  await finished(gm, ada, "Craft an Artifact", { rating: 3, repair: true });
  gm.sees(ada, { "system.attributes.dexterity": 1 });
  await gm.update(boots, { "system.worn": false });
  gm.sees(ada, { "system.attributes.dexterity": 2 });
});

test("each kind of roll has its modifier, and names the condition", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  const kinds = { sorcery: 1, attack: 2, damage: 3, initiative: 4 };
  const changes = Object.entries(kinds).map(([kind, by]) => ({ path: `system.modifiers.${kind}`, by }));
  await gm.act("core.condition", null, {
    name: "Keen",
    targets: [ada],
    changes: [...changes, { path: "system.armour", by: 5 }],
  });
  await Fight.of(gm, [ada]);
  await shaped(gm, ada, "Luck", []);
  gm.willRoll(hits(1, 11), hits(0, 4), d(10, 1), hits(0, 7));
  for (const [verb, facts, line] of [
    ["shape", { pool: { dice: 11 } }, "Dice on sorcery +1"],
    ["attack", { pool: { dice: 4 }, damage: 5 }, "Dice on attacks +2"],
    ["initiative", { bonus: 8 }, "Initiative +4"],
    ["soak", { pool: { dice: 7 } }, "Armour +5"],
  ] as const) {
    const card = await gm.act(`ancient.${verb}`, ada);
    expect(factsOf(card)).toMatchObject(facts);
    expect(card.text).toContain(`Keen: ${line}`);
  }
});

test("every score and save that the editor lists is real, and NPCs can answer a save together", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Crake")];
  const { scores, saves, presets } = conditionRulesOf("ancient");
  const paths = [...scores(), ...presets().flatMap(({ changes }) => changes)].map(({ path }) => path);
  expect(paths.filter((path) => !hasScore(gm.world.find(ada), path))).toEqual([]);
  const carries = saves().map(({ id }) => slowed("targets", { name: id, unit: "scene", changes: [], avoidedBy: id }));
  const item = await give(gm, ada, "gear", "Desert Salt", { carries });
  const card = await gm.act("core.use", ada, { item, targets: [foe] });
  gm.willRoll(hits(1, 8), hits(0, 2), hits(1, 2), hits(1, 2), hits(0, 2));
  await card.press(/all NPCs/);
  expect(namesOn(gm, foe)).toEqual(["stamina", "wits"]);
});

test("time, sleep and starting afresh end conditions, and the preview says which", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  for (const [name, unit] of Object.entries({ Damp: "scene", Weary: "rest", Ill: "days", Branded: "open" }))
    await gm.act("core.condition", null, { name, unit, amount: 2, targets: [ada] });
  await gm.act("ancient.rest", null, { span: "scene" });
  expect(shown(gm, ada).map(({ left }) => left)).toEqual(["Until they sleep", "47 hours left", undefined]);
  const dialog = await gm.open("ancient.rest", null, { hours: 47 });
  expect(await dialog.text()).toMatch(/Weary ends.*Ill ends/);
  await dialog.confirm();
  expect(namesOn(gm, ada)).toEqual(["Branded"]);
  await gm.act("ancient.create", ada);
  expect(namesOn(gm, ada)).toEqual([]);
});

test("blindness and burial are listed, and can be ended from the list", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await gm.act("ancient.soak", ada, { amount: 2, soak: false, blind: true, engulf: true });
  expect(shown(p1, ada)).toMatchObject([{ name: "Blinded", left: "2 rounds left" }, { name: "Engulfed" }]);
  for (const { end } of shown(p1, ada)) await p1.act(end.action, ada, end.choices);
  gm.sees(ada, { statuses: [] });
});

test("a Shape or a counter that is overruled to cost nothing earns no refund", async ({ gm }) => {
  for (const start of [8, 5]) {
    const ada = await sorcerer(gm, "Ada", "Player1", ["Illusions"], { willpower: { value: start, max: 8 } });
    await shaped(gm, ada, "Illusions", [2]);
    await gm.card.overrule({ cost: 0 });
    await gm.act("ancient.release", ada);
    gm.sees(ada, { [WILLPOWER]: start });

    gm.willRoll(hits(1));
    const counter = await gm.act("ancient.counter", ada);
    for (const [cost, net] of [
      [0, 0],
      [3, -2],
      [1, 0],
      [0, 0],
    ]) {
      await counter.overrule({ cost });
      gm.sees(ada, { [WILLPOWER]: start + net });
    }
    await counter.undo();
    gm.sees(ada, { [WILLPOWER]: start });
  }
});

test("a condition that lowers Willpower costs none of what an Undo gives back", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"]);
  await shaped(gm, ada, "Luck", [1]);
  const roll = gm.card;
  await gm.act("core.condition", null, {
    name: "Cowed",
    targets: [ada],
    changes: [{ path: "system.willpower.max", by: -2 }],
  });
  await roll.undo();
  gm.sees(ada, { [WILLPOWER]: 8 });
});

test("nor does it when the Undo frees Willpower that a release committed", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", ["Luck"], { abilities: { occult: { rating: 5 } } });
  const spell = await shaped(gm, ada, "Luck", []);
  await gm.update(spell, { "system.successes": 7 });
  const release = await gm.act("ancient.release", ada, { aspect1: 1, aspect5: 6 });
  gm.sees(ada, { [WILLPOWER]: 7 });
  const changes = [{ path: "system.willpower.max", by: -5 }];
  await gm.act("core.condition", null, { name: "Cowed", targets: [ada], changes });
  await release.undo();
  gm.sees(ada, { [WILLPOWER]: 8, "system.willpower.max": 3 });
});
