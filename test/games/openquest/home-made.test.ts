// A GM's own spells and prices.
import {
  answersOn,
  applyTo,
  castAt,
  d,
  expect,
  HP,
  MP,
  namesOn,
  nextRounds,
  person,
  shownOn,
  SLOWED,
  sorcerer,
  startFight,
  test,
  use,
  writeSpell,
} from "./play.ts";

const WITH_SPELL = { ...SLOWED, unit: "spell" };

test("a spell that slows for 1d4 rounds is previewed, counts down and ends", async ({ gm, p1 }) => {
  const [ada, foe] = [await person(gm, "Ada", "Player1"), await person(gm, "Foe")];
  const item = await writeSpell(gm, ada, { cost: 2, resistance: "persistence" }, [{ ...SLOWED, amount: "1d4" }]);
  await startFight(gm, ada, foe);
  const dialog = await p1.open("openquest.cast", ada, { item, calm: true, time: 5, at: [foe] });
  expect(await dialog.text()).toMatch(/Resisted with\s*Persistence.*Slowed\s*On its targets · 1d4 rounds/s);
  await dialog.confirm();
  gm.sees(ada, { [MP]: 5 });
  gm.willRoll(d(100, 90), d(4, 2));
  await gm.card.press("Persistence");
  expect(shownOn(p1, foe)).toMatchObject([{ name: "Slowed", left: "2 rounds left", source: "Ada, by Treacle" }]);
  await nextRounds(gm, 2);
  expect(namesOn(gm, foe)).toEqual([]);
});

test("A home-made spell's own dice take the place of a damage tier's first die", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm), await person(gm, "Foe")];
  const item = await writeSpell(gm, ada, { cost: 3, damage: "1d8 + 1" });
  const dialog = await gm.open("openquest.cast", ada, { item, at: [foe], damage: "2d6" });
  expect(dialog.options("damage")).toEqual(["1d8+1", "1d8+1d4+1", "1d8+1d6+1", "1d8+1d6+1d4+1", "1d8+2d6+1"]);
  gm.willRoll(d(8, 2), d(6, 1));
  await dialog.confirm();
  await gm.card.press("Take 4");
  gm.sees(foe, { [HP]: 6 });
  gm.sees(ada, { [MP]: 35 });
});

test("A success against a home-made spell avoids all of it", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm), await person(gm, "Foe", undefined, ["Blast"])];
  await writeSpell(gm, ada, { damage: "1d4", resistance: "dodge" }, [{ ...SLOWED, trigger: "failedSave" }]);
  gm.willRoll(d(4, 3), d(100, 20));
  await use(gm, "cast", ada, "Treacle", { at: [foe] });
  await gm.card.press(/^Dodge/);
  expect([gm.read(foe, HP), namesOn(gm, foe)]).toEqual([10, []]);
  await gm.card.overrule({ verdict: "failure" }, 3);
  expect([gm.read(foe, HP), namesOn(gm, foe)]).toEqual([7, ["Slowed"]]);
  await gm.card.undo();
  expect([gm.read(foe, HP), namesOn(gm, foe)]).toEqual([10, []]);

  await gm.act("core.condition", null, { name: "Held", cannotAct: true, targets: [foe] });
  gm.willRoll(d(4, 1));
  await use(gm, "cast", ada, "Treacle", { at: [foe] });
  expect(answersOn(gm.card)).toEqual(["Take it"]);
});

test("The spells of a blend that can be resisted are resisted together", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Blast"), await person(gm, "Foe")];
  const blend = [
    await writeSpell(gm, ada, { cost: 2, damage: "1d4", resistance: "resilience" }),
    await writeSpell(gm, ada, { cost: 3, resistance: "persistence" }, [SLOWED], "Tar"),
  ];
  gm.willRoll(d(6, 1), d(4, 3), d(100, 90));
  await use(gm, "cast", ada, "Blast", { blend, at: [foe] });
  expect(answersOn(gm.card)).toEqual(["Take 1", "Resilience"]);
  await gm.card.press("Take 1");
  await gm.card.press(/^Resilience/);
  expect([gm.read(ada, MP), gm.read(foe, HP), namesOn(gm, foe)]).toEqual([34, 6, ["Slowed"]]);
});

test("A spell with a base cost of 0 can be free", async ({ gm }) => {
  const ada = await sorcerer(gm);
  await writeSpell(gm, ada, { cost: 0, aim: "friends" }, [SLOWED]);
  await use(gm, "cast", ada, "Treacle");
  expect([gm.read(ada, MP), namesOn(gm, ada)]).toEqual([40, ["Slowed"]]);
  await use(gm, "cast", ada, "Treacle", { time: 5 });
  gm.sees(ada, { [MP]: 37 });
});

test("A condition that lasts as long as a spell comes and goes with it", async ({ gm, table }) => {
  const [ada, foe] = [await sorcerer(gm, "Pain", "Blast"), await person(gm, "Foe")];
  await writeSpell(gm, ada, {}, [WITH_SPELL, { ...WITH_SPELL, name: "Intent", trigger: "user" }]);
  const both = () => [namesOn(gm, ada), namesOn(gm, foe)];
  const cast = () => castAt(gm, ada, "Treacle", foe, { duration: 60 });
  const id = () => shownOn(gm, foe).find(({ name }) => name === "Treacle")!.id;

  await cast();
  expect(both()).toEqual([["Intent"], ["Slowed", "Treacle"]]);
  await gm.act("openquest.retime", foe, { id: id(), left: 3, unit: "minutes" });
  await table.advanceTime(179);
  expect(both()).toEqual([["Intent"], ["Slowed", "Treacle"]]);
  await table.advanceTime(1);
  expect([both(), gm.notices]).toEqual([[[], []], []]);

  await cast();
  await gm.act("openquest.end", foe, { id: id() });
  expect(both()).toEqual([[], []]);

  await gm.update(gm.itemOf(ada, "Pain"), { "system.carries": [WITH_SPELL] });
  await castAt(gm, ada, "Pain", foe);
  expect(namesOn(gm, foe)).toEqual(["Slowed", "Pain"]);
  await gm.act("openquest.end", ada, { id: shownOn(gm, ada)[0].id });
  expect(both()).toEqual([[], []]);

  await gm.update(gm.itemOf(ada, "Blast"), { "system.carries": [WITH_SPELL] });
  gm.willRoll(d(6, 1));
  await use(gm, "cast", ada, "Blast", { at: [foe] });
  await gm.card.press("Take 1");
  expect(shownOn(gm, foe)).toMatchObject([{ left: "1 round left" }]);
});

test("a save against what a spell keeps up lapses with the spell", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm), await person(gm, "Foe")];
  await writeSpell(gm, ada, {}, [{ ...WITH_SPELL, avoidedBy: "athletics" }]);
  await castAt(gm, ada, "Treacle", foe);
  const { card } = gm;
  expect(answersOn(card)).toEqual(["Athletics"]);
  await gm.act("openquest.end", foe, { id: shownOn(gm, foe)[0].id });
  expect(answersOn(card)).toEqual([]);
});

test("abandoning magic ends what a spell keeps up, and no other condition", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm), await person(gm, "Foe")];
  await writeSpell(gm, ada, {}, [WITH_SPELL, { ...SLOWED, name: "Sticky" }]);
  await castAt(gm, ada, "Treacle", foe);
  await gm.act("openquest.abandon", ada);
  expect(namesOn(gm, foe)).toEqual(["Sticky"]);
});

test("a sorcerer who resists Compel is spared its conditions", async ({ gm }) => {
  const [ada, witch] = [await sorcerer(gm, "Compel"), await person(gm, "Witch", undefined, ["Blast"])];
  await gm.update(gm.itemOf(ada, "Compel"), { "system.carries": [SLOWED] });
  for (const [face, left] of [
    [20, []],
    [90, ["Slowed", "Compel"]],
  ] as const) {
    await castAt(gm, ada, "Compel", witch);
    gm.willRoll(d(100, face));
    await gm.card.press(/^Resilience/);
    expect(namesOn(gm, witch)).toEqual(left);
  }
});

test("a home-made spell meets a Ward, and can be applied to someone afterwards", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm), await person(gm, "Foe", undefined, ["Ward"])];
  await writeSpell(gm, ada, { resistance: "resilience" }, [SLOWED]);
  await use(gm, "cast", foe, "Ward", { at: [ada] });
  await use(gm, "cast", ada, "Treacle");
  await applyTo(gm, "Apply Treacle to…", "Foe");
  gm.willRoll(d(100, 90, 90));
  await gm.card.press(/^Ward/);
  await gm.card.press(/^Resilience/);
  expect(namesOn(gm, foe)).toEqual(["Slowed", "Ward"]);
});

test("it goes into an item, is cast from it, and is learned by breaking it", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Blast"), await person(gm, "Foe")];
  const recipe = { cost: 2, damage: "1d4", resistance: "none", aim: "foes", lasts: false };
  const item = await writeSpell(gm, ada, recipe, [{ ...SLOWED, trigger: "hit", ownRoll: true }]);
  await gm.act("openquest.enchant", ada, { item, name: "Spoon", time: 5 });
  await gm.delete(item);
  gm.sees(gm.itemOf(ada, "Spoon"), { "system.charge.max": 5 });
  gm.willRoll(d(4, 3));
  await use(gm, "cast", ada, "Spoon", { at: [foe] });
  await gm.card.press("Take 3");
  expect(shownOn(gm, foe)).toMatchObject([{ left: "3 rounds left", source: "Ada, by Spoon" }]);

  gm.willRoll(d(100, 20));
  await use(gm, "destroy", ada, "Spoon");
  await gm.card.press("Learn Treacle");
  expect(gm.world.find(gm.itemOf(ada, "Treacle")).system).toMatchObject({
    kind: "custom",
    recipe,
    carries: [{ name: "Slowed" }],
  });
});

test("a secret sorcerer's own name for it reaches neither its victim nor the table", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await person(gm, "Ada", "Player1", [], { secret: true }), await person(gm, "Bo", "Player2")];
  await writeSpell(gm, ada, { resistance: "resilience" }, [{ ...WITH_SPELL, name: "Treacle" }]);
  await use(p1, "cast", ada, "Treacle", { at: [bo] });
  p2.willRoll(d(100, 90));
  await p2.card.press(/^Resilience/);
  expect(namesOn(p2, bo)).toEqual(["Strange spell", "Strange spell"]);
  expect(p2.card.text + JSON.stringify(shownOn(p2, bo))).not.toMatch(/Ada|Treacle/);
  expect(namesOn(p1, bo)).toEqual([]);
});

test("the cost tables price the builder, take imported rows, and leave made items alone", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Blast"), await person(gm, "Foe")];
  await use(gm, "enchant", ada, "Blast", { name: "Wand", damage: "2d6" });
  const holder = await gm.create("Item", { name: "Prices", type: "openquestCosts" });
  const load = (table: string, rows: object[]) =>
    gm.act("core.import", null, { game: "openquest", table: `openquest.${table}`, holder, rows });
  await load("time", [
    { amount: 1, unit: "rounds", cost: 6 },
    { amount: 2, unit: "rounds", cost: 4 },
  ]);
  await load("spells", [{ spell: "blast", cost: 2 }]);
  await gm.update(holder, {
    "system.damage": [
      { dice: "2d8 + 1", cost: 3 },
      { dice: "", cost: 1 },
    ],
  });

  const dialog = await gm.open("openquest.cast", ada, { item: gm.itemOf(ada, "Blast"), at: [foe] });
  expect(
    dialog
      .field("time")
      .options.slice(0, 3)
      .map(({ label, hint }) => `${label} ${hint}`),
  ).toEqual(["1 round +6", "2 rounds +4", "3 rounds +2"]);
  expect(dialog.options("damage")).toEqual(["1d6", "2d8+1"]);
  gm.willRoll(d(8, 1, 2));
  await dialog.set({ time: 10, damage: "2d8+1" }).confirm();
  expect([gm.read(ada, MP), answersOn(gm.card)]).toEqual([28, ["Take 4"]]);

  expect(await use(gm, "cast", ada, "Blast", { damage: "2d6" })).toBeNull();
  gm.willRoll(d(6, 1, 1));
  await use(gm, "cast", ada, "Wand", { at: [foe] });
  expect(answersOn(gm.card)).toEqual(["Take 2"]);
});
