import {
  answersOn,
  applyTo,
  castAt,
  d,
  diceOn,
  expect,
  HP,
  MP,
  nextRounds,
  person,
  RUNNING,
  sorcerer,
  startFight,
  test,
  use,
} from "./play.ts";

test("Affliction, Pain and Compel take hold and let go", async ({ gm }) => {
  const ada = await sorcerer(gm, "Affliction", "Pain", "Compel");
  const [guard, witch] = [await person(gm, "Guard"), await person(gm, "Witch", undefined, ["Blast"])];
  await startFight(gm, ada, guard);

  await castAt(gm, ada, "Affliction", guard, { duration: 60 });
  gm.sees(guard, { statuses: ["openquestIncapacitated"] });
  for (const [face, words] of [
    [80, "keeps its grip"],
    [20, "They throw it off"],
  ] as const) {
    gm.willRoll(d(100, face));
    await nextRounds(gm);
    await gm.card.press("Resilience");
    expect(gm.card.text).toContain(words);
  }
  gm.sees(guard, { statuses: [], [RUNNING]: 0 });

  gm.willRoll(d(6, 3));
  await castAt(gm, ada, "Pain", guard, { damage: "1d6" });
  await gm.card.press("Take 3");
  await nextRounds(gm, 5);
  gm.sees(guard, { [HP]: 7, statuses: ["openquestIncapacitated"] });
  await gm.act("openquest.end", ada, { id: gm.read(ada, "system.conditions.0.id") });
  expect(gm.card.text).toContain("Chanting ends");
  gm.sees(guard, { [HP]: 7, statuses: [] });

  await castAt(gm, ada, "Compel", guard);
  gm.sees(guard, { [RUNNING]: 1 });
  expect(answersOn(gm.card)).toEqual([]);
  await castAt(gm, ada, "Compel", witch);
  gm.willRoll(d(100, 20));
  await gm.card.press("Resilience");
  expect(gm.card.text).toContain("They throw it off");
  gm.sees(witch, { [RUNNING]: 0 });
});

test("Focus, Direct, Ward, Heal and Project do their work", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Focus", "Direct", "Ward", "Heal", "Project"]);
  const foe = await person(gm, "Foe", undefined, ["Blast", "Pain"]);

  await use(gm, "cast", ada, "Focus");
  gm.willRoll(d(100, 90, 40, 45));
  await gm.act("openquest.test", ada, { skill: "dodge", targets: [foe] });
  expect(diceOn(gm.card)).toEqual([40, 90]);
  await gm.card.press("Dodge");
  expect(gm.card.text).toContain("Foe wins");

  await use(gm, "cast", ada, "Direct");
  gm.willRoll(d(6, 5));
  await use(gm, "attack", ada, "Bow", { difficulty: -50, targets: [foe] });
  expect(answersOn(gm.card)).toEqual(["Take it"]);
  await gm.card.press("Take it");
  gm.sees(foe, { [HP]: 5, statuses: ["openquestMajorWound"] });
  gm.sees(ada, { [RUNNING]: 0 });

  await use(gm, "cast", ada, "Ward", { at: [foe] });
  gm.willRoll(d(6, 4), d(100, 20));
  await use(gm, "cast", foe, "Blast", { at: [ada] });
  await gm.card.press("Ward");
  expect(gm.card.text).toContain("The attack is stopped");
  gm.willRoll(d(100, 11), d(6, 1), d(100, 20, 20));
  await use(gm, "attack", foe, "Club", { targets: [ada] });
  await gm.card.press("Ward");
  await gm.card.press("Dodge");
  gm.sees(ada, { [HP]: 4 });
  gm.willRoll(d(100, 20));
  await use(gm, "cast", foe, "Pain", { at: [ada] });
  await gm.card.press("Ward");
  expect(gm.card.text).toContain("The attack is stopped");
  await gm.card.press("Undo");
  gm.sees(foe, { [RUNNING]: 0 });

  await use(gm, "cast", ada, "Heal");
  await gm.act("openquest.rest", ada);
  gm.sees(ada, { [HP]: 8, [MP]: 10, [RUNNING]: 0 });
  await gm.act("openquest.rest", foe, { deprived: true });
  gm.sees(foe, { [HP]: 7, [MP]: 9 });

  expect(await gm.act("openquest.assail", foe, { targets: [ada] })).toBeNull();
  await use(gm, "cast", ada, "Project", { extra: 6 });
  await (await gm.open("openquest.assail", foe)).set({ amount: 4 }).choose("Ada").confirm();
  gm.willRoll(d(100, 80));
  await gm.card.press("Lose 4 MP");
  expect(gm.card.text).toContain("Confirm the death");
  gm.sees(foe, { [MP]: 5 });
});

test("someone picked with Apply to… can still ward and dodge", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Ward"]);
  const foe = await person(gm, "Foe", undefined, ["Blast"]);
  await use(gm, "cast", ada, "Ward", { at: [foe] });

  gm.willRoll(d(6, 4), d(100, 20));
  await use(gm, "cast", foe, "Blast");
  await applyTo(gm, "Apply to…", "Ada");
  await gm.card.press("Ward");
  expect(gm.card.text).toContain("The attack is stopped");

  gm.willRoll(d(100, 20), d(6, 3), d(100, 90, 20));
  await use(gm, "attack", foe, "Club");
  await applyTo(gm, "Apply to…", "Ada");
  expect(answersOn(gm.card)).toEqual(["Ward"]);
  await gm.card.press("Ward");
  await gm.card.press("Dodge");
  expect(gm.card.text).toContain("The attack is stopped");
  gm.sees(ada, { [HP]: 10 });
});

test("a cast keeps its build as a favourite, over any of the same name", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast"]);
  await use(p1, "cast", ada, "Blast", { damage: "2d6", favourite: "Spray" });
  await use(p1, "cast", ada, "Blast", { targets: "1d3", favourite: "Spray" });
  const item = p1.itemOf(ada, "Blast");
  const favourites = p1.read(item, "system.favourites");
  expect(favourites).toMatchObject([{ name: "Spray", build: { targets: "1d3", damage: "" } }]);
  const builder = await p1.open("openquest.cast", ada, { item, ...favourites[0].build });
  expect((await builder.preview()).custom.context).toMatchObject({ cost: 2 });
});
