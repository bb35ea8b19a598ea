// A GM's own spells and prices.
import {
  answersOn,
  applyTo,
  castAt,
  d,
  expect,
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
  WITH_SPELL,
  writeSpell,
} from "./play.ts";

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

test("a save against what a spell keeps up lapses with the spell", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm), await person(gm, "Foe")];
  await writeSpell(gm, ada, {}, [{ ...WITH_SPELL, avoidedBy: "athletics" }]);
  await castAt(gm, ada, "Treacle", foe);
  const { card } = gm;
  expect(answersOn(card)).toEqual(["Athletics"]);
  await gm.act("openquest.end", foe, { id: shownOn(gm, foe)[0].id });
  expect(answersOn(card)).toEqual([]);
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
  ).toEqual(["1 round +6 MP", "2 rounds +4 MP", "3 rounds +2 MP"]);
  expect(dialog.options("damage")).toEqual(["1d6", "2d8+1"]);
  gm.willRoll(d(8, 1, 2));
  await dialog.set({ time: 10, damage: "2d8+1" }).confirm();
  expect([gm.read(ada, MP), answersOn(gm.card)]).toEqual([28, ["Take 4"]]);

  expect(await use(gm, "cast", ada, "Blast", { damage: "2d6" })).toBeNull();
  gm.willRoll(d(6, 1, 1));
  await use(gm, "cast", ada, "Wand", { at: [foe] });
  expect(answersOn(gm.card)).toEqual(["Take 2"]);
});
