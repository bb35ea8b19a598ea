import { SPELLS } from "../../../src/games/openquest/spells/kinds";
import {
  applyTo,
  d,
  diceOn,
  expect,
  HP,
  MP,
  nextRounds,
  passHours,
  person,
  RUNNING,
  startFight,
  test,
  timeLeftOn,
  use,
} from "./play.ts";

test("a bare actor casts every spell of the compendium", async ({ gm }) => {
  const system = { mp: { value: 40 }, characteristics: { pow: 40 } };
  const ada = await gm.create("Actor", { name: "Ada", type: "openquestCharacter", system });
  const spells = gm.world.packEntries("openquestSpell");
  expect(spells).toHaveLength(SPELLS.length);
  for (const { name } of spells) {
    const item = await gm.give(ada, "openquest-spells", name);
    expect(await gm.act("openquest.cast", ada, { item }), name).not.toBeNull();
  }
  gm.sees(ada, { [MP]: 21 });
  await use(gm, "cast", ada, "Blast", { calm: true, time: 30, targets: "1d3", damage: "1d6 + 1d4", method: "still" });
  gm.sees(ada, { [MP]: 15 });
});

test("the test decides who pays, and a GM can overrule it", async ({ gm, p1 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Blast"]);
  for (const [face, left] of [
    [22, 10],
    [60, 10],
    [66, 7],
    [30, 4],
  ]) {
    p1.willRoll(d(100, face));
    await use(p1, "cast", ada, "Blast", { calm: false, damage: "2d6" });
    p1.sees(ada, { [MP]: left });
  }
  const everyDie = () => p1.card.view.steps.flatMap(({ dice = [] }) => dice.map(({ face }) => face));
  const before = everyDie();
  await gm.card.overrule({ verdict: "critical" });
  p1.sees(ada, { [MP]: 7 });
  expect(p1.card.text).toContain("The GM overruled the outcome");
  expect(everyDie()).toEqual(before);
  expect(diceOn(p1.card)).toEqual([30]);

  expect(await use(p1, "cast", ada, "Blast", { time: 7 })).toBeNull();
  expect(p1.notices.at(-1)).toContain("Casting time: the cost tables have no such row");
  await (await p1.open("openquest.cast", ada, { item: p1.itemOf(ada, "Blast") })).dismiss();
  expect(gm.cards).toHaveLength(4);
});

test("a GM overrules whom a spell hits where it goes off, and not where it is cast", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Blast"]);
  const [bo, cy] = [await person(gm, "Bo"), await person(gm, "Cy")];
  gm.willRoll(d(6, 3));
  await use(gm, "cast", ada, "Blast", { at: [bo] });
  await gm.card.press("Take 3");
  expect(await gm.card.overrule({ targets: [cy] })).toBeNull();
  await gm.card.overrule({ targets: [cy] }, "openquest.release");
  await gm.card.press("Take 3");
  expect([gm.read(bo, HP), gm.read(cy, HP)]).toEqual([10, 7]);
});

test("the last point, overspending and twelve hours all call for Resilience", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 1 } });
  const builder = await gm.open("openquest.cast", ada, { item: gm.itemOf(ada, "Scry") });
  expect((await builder.preview()).odds).toMatchObject([{ label: "You fall unconscious", chance: 0.5 }]);
  gm.willRoll(d(100, 80), d(6, 3));
  await builder.confirm();
  gm.sees(ada, { [MP]: 0, statuses: ["unconscious"] });
  await passHours(gm, 2);
  expect(gm.card.text).toContain("Scry ends");
  gm.sees(ada, { statuses: ["unconscious"] });
  await passHours(gm, 1);
  gm.sees(ada, { statuses: [] });

  gm.willRoll(d(100, 80));
  const card = await use(gm, "cast", ada, "Scry");
  await card.press("Confirm the death");
  gm.sees(ada, { [MP]: 0, statuses: ["dead"], [RUNNING]: 1 });
  await card.overrule({ verdict: "success" }, "openquest.strain");
  gm.sees(ada, { statuses: ["unconscious"] });
  await card.press("Undo");
  gm.sees(ada, { [MP]: 0, statuses: [], [RUNNING]: 0 });

  await gm.update(ada, { [MP]: 7 });
  gm.willRoll(d(100, 20));
  await use(gm, "cast", ada, "Scry", { extra: 9 });
  await gm.card.overrule({ verdict: 2 }, "openquest.pay");
  gm.sees(ada, { [MP]: 5, statuses: [] });
  await gm.act("openquest.end", ada, { id: gm.read(ada, "system.conditions.0.id") });
  gm.sees(ada, { [RUNNING]: 0 });

  gm.willRoll(d(100, 80, 20));
  for (const left of [5, 4]) {
    await use(gm, "cast", ada, "Scry", { time: 43200, duration: 604800 });
    gm.sees(ada, { [MP]: left, [RUNNING]: 5 - left });
  }
});

test("a slow spell can be given up, finished early or given more time, with or without its card", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Blast"]);
  await startFight(gm, ada);
  gm.willRoll(d(100, 30, 30));
  const givenUp = await use(gm, "cast", ada, "Blast");
  await gm.act("openquest.end", ada);
  gm.sees(ada, { [MP]: 10, [RUNNING]: 0 });
  expect(await givenUp.overrule({ verdict: "critical" })).toBeNull();
  expect(gm.notices.at(-1)).toContain("That casting has ended since");

  await use(gm, "cast", ada, "Blast");
  for (const { message } of gm.cards) await gm.delete(message.uuid);
  await nextRounds(gm, 11);
  expect(timeLeftOn(gm, ada)).toEqual({ Blast: 5 });
  await gm.act("openquest.finish", ada);
  gm.sees(ada, { [MP]: 9, [RUNNING]: 0 });

  // An Undo puts it back, and the clock sets it off again only once it has been given more time.
  await use(gm, "cast", ada, "Blast", { calm: true, time: 15 });
  await nextRounds(gm, 3);
  expect(gm.card.text).toContain("The spell goes off");
  expect(gm.card.record.steps.filter(({ state }) => state === "open")).toEqual([]);
  await gm.card.press("Undo");
  gm.sees(ada, { [MP]: 9 });
  await nextRounds(gm);
  const retime = await gm.open("openquest.retime", ada, { id: gm.read(ada, "system.conditions.0.id") });
  await retime.set({ left: 2 }).confirm();
  expect(timeLeftOn(gm, ada)).toEqual({ Blast: 10 });
  gm.sees(ada, { [MP]: 9 });
  await nextRounds(gm, 2);
  gm.sees(ada, { [MP]: 6, [RUNNING]: 0 });
});

test("Bob and Rob share a blend, once Rob accepts", async ({ gm, p1, p2 }) => {
  const rob = await person(gm, "Rob", "Player2", ["Sleep", "Compel"]);
  const bob = await person(gm, "Bob", "Player1", ["Shape"]);
  const builder = await p1.open("openquest.cast", bob, { item: p1.itemOf(bob, "Shape") });
  const shares = async () => (await builder.preview()).rows.map(({ text }) => text);
  builder.set({ targets: "2d6" }).choose("Sleep").choose("Compel");
  expect(await shares()).toEqual(["Bob pays 4 MP", "Rob pays 8 MP"]);
  expect(await builder.set({ share: 5 }).text()).toContain("at least one whole spell");
  builder.set({ share: 2 });
  expect(await shares()).toEqual(["Bob pays 6 MP", "Rob pays 6 MP"]);
  expect((await builder.set({ share: 0 }).preview()).custom.context).toMatchObject({ cost: 4 });
  await builder.confirm();
  expect(p2.card.text).toContain("Share the casting, for 8 MP");
  gm.sees(bob, { [MP]: 10 });
  await p2.card.press("Accept");
  gm.sees(bob, { [MP]: 6 });
  gm.sees(rob, { [MP]: 2 });
  expect(p1.card.text).toContain("It can reach");

  const guard = await person(gm, "Guard");
  await applyTo(gm, "Apply Sleep and Compel to…", "Guard");
  gm.sees(guard, { [RUNNING]: 2 });

  await use(p1, "cast", bob, "Shape", { blend: [p1.itemOf(rob, "Sleep")] });
  await p2.card.press("Decline");
  expect(p1.card.text).toContain("nothing is cast");
  gm.sees(bob, { [MP]: 6 });
});

test("the builder shows the controls that matter to the spell, and an item only its aim", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect", "Blast"]);
  const names = async (action: string, item: string) =>
    (await gm.open(action, ada, { item: gm.itemOf(ada, item) })).fields.map(({ name }) => name).join(" ");
  expect(await names("openquest.cast", "Protect")).toBe(
    "time duration targets method against favourite extra calm at blend",
  );
  expect(await names("openquest.cast", "Blast")).toBe("time targets damage method favourite extra calm at blend");
  expect(await names("openquest.enchant", "Blast")).toBe("name item time targets damage method extra permanent");
  await gm.give(ada, "openquest-talismans", "The Curfew Bell");
  expect(await names("openquest.cast", "The Curfew Bell")).toBe("at");
});
