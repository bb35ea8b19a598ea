import { Fight, testsOf } from "../../memory/index.ts";
import {
  answersOn,
  expect,
  giveStick,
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

test("Pass time previews what ends, leaves the clock alone, and is undone on one card", async ({ gm, p1, p2 }) => {
  const ada = await person(gm, "Ada", "Player1", ["Protect"]);
  const bo = await person(gm, "Bo", "Player2", ["Scry"], { secret: true });
  await use(p1, "cast", ada, "Protect", { duration: 3600 });
  await use(p2, "cast", bo, "Scry", { duration: 60 });
  const clock = gm.world.time;

  await gm.act("openquest.passTime", null, { hours: 0, minutes: 30 });
  expect(p2.card.text).toContain("Scry ends");
  expect(p1.card.text).toContain("30 minutes");
  expect(p1.card.text).not.toMatch(/Bo|Scry|ends/);

  const dialog = await gm.open("openquest.passTime", null);
  expect(await dialog.text()).toContain("Protect ends");
  await dialog.confirm();
  gm.sees(ada, { [RUNNING]: 0, "system.protect.mundane": 0 });
  expect(gm.card.text).toContain("Protect ends");
  await gm.card.press("Undo");
  gm.sees(ada, { [RUNNING]: 1, "system.protect.mundane": 2 });
  expect(timeLeftOn(gm, ada)).toEqual({ Protect: 1800 });
  expect(gm.world.time).toBe(clock);
});

test("Pass time finishes a slow casting", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  await startFight(gm, ada);
  await use(gm, "cast", ada, "Protect", { calm: true });
  await gm.act("openquest.passTime", null, { hours: 0, minutes: 1 });
  gm.sees(ada, { [RUNNING]: 1, "system.conditions.0.kind": "running", [MP]: 9 });
});

test("a spell whose ending is undone stays until time is wound back", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  await use(gm, "cast", ada, "Protect", { duration: 3600 });
  await passHours(gm, 1);
  gm.sees(ada, { [RUNNING]: 0 });
  await gm.card.press("Undo");
  gm.sees(ada, { [RUNNING]: 1 });
  await passHours(gm, 1);
  await passHours(gm, -2);
  gm.sees(ada, { [RUNNING]: 1, "system.fired": [] });
  await passHours(gm, 1);
  gm.sees(ada, { [RUNNING]: 0 });
});

test("a round of Affliction costs one turn, whether its victim has acted or not", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Affliction"], { mp: { value: 40 } });
  const quick = await person(gm, "Quick", undefined, [], { skills: { closeCombat: 60 } });
  const slow = await person(gm, "Slow", undefined, [], { skills: { closeCombat: 0 } });
  await (await startFight(gm, ada, quick, slow)).nextTurn();
  for (const victim of [quick, slow]) {
    await use(gm, "cast", ada, "Affliction", { calm: true, time: 5, at: [victim] });
    await gm.card.press("Let it land");
    gm.sees(victim, { [RUNNING]: 1 });
  }
  expect(gm.card.text).toContain("At Slow");
  await nextRounds(gm);
  gm.sees(slow, { [RUNNING]: 0 });
  gm.sees(quick, { [RUNNING]: 1 });
  const offered = gm.cards.filter(({ text }) => text.includes("to throw off Affliction"));
  expect(offered).toHaveLength(1);
  await nextRounds(gm);
  gm.sees(quick, { [RUNNING]: 0 });

  expect(offered[0].text).toContain("No longer applies. The spell has worn off already");
  expect(answersOn(offered[0])).toEqual([]);
});

test("an ending that a module has stopped is tried again", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  await use(gm, "cast", ada, "Protect", { duration: 3600 });
  gm.beforeAction = () => false;
  await passHours(gm, 1);
  gm.sees(ada, { [RUNNING]: 1 });
  gm.beforeAction = () => true;
  await passHours(gm, 1);
  gm.sees(ada, { [RUNNING]: 0 });
});

test("old cards can be undone after time has passed", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  const cast = await use(gm, "cast", ada, "Protect", { duration: 604800 });
  await gm.act("openquest.rest", ada);
  gm.sees(ada, { [RUNNING]: 1 });
  const hit = await gm.act("openquest.damage", ada, { amount: 2 });
  expect(await cast.undo()).toBeNull();
  await cast.undo({ withLater: true });
  expect(hit.text).toContain("Undone");
  await gm.act("openquest.damage", ada, { amount: 2 });
  gm.sees(ada, { [RUNNING]: 0, [HP]: 8 });
});

const withStreet = testsOf("openquest", "street");

withStreet("a mixed fight keeps time from when the first of ours joins it", async ({ gm }) => {
  const ada = await person(gm, "Ada", undefined, ["Protect"]);
  const fight = await Fight.of(gm, [await gm.create("Actor", { name: "Mage", type: "streetMage" })]);
  await gm.update(fight.uuid, { round: 7 });
  await gm.act("openquest.initiative", ada);
  gm.sees(fight.uuid, { "_source.flags.sorceries.openquestRound": 7 });
  await use(gm, "cast", ada, "Protect", { calm: true, time: 15 });
  await nextRounds(gm);
  expect(timeLeftOn(gm, ada)).toEqual({ Protect: 10 });

  const settled = { skill: "dodge", difficulty: 20 };
  await gm.act("core.request", null, { action: "openquest.test", settled, targets: [ada] });
  expect(gm.card.text).toMatch(/Dodge \+20%.*70%/);
});

test("the clock recharges an item that was emptied by hand", async ({ gm }) => {
  const stick = await giveStick(gm, await person(gm, "Ada"), { charge: { value: 0, max: 5 } });
  await passHours(gm, 1);
  expect(gm.card.text).toContain("Stick begins to recharge");
  await passHours(gm, 24);
  gm.sees(stick, { "system.charge.value": 5 });
});

test.for([
  ["openquest.recharge", {}],
  ["openquest.lapse", {}],
  ["openquest.lapse", { over: ["gone"] }],
] as const)("%s is refused when nothing is due: %j", async ([action, choices], { gm }) => {
  const ada = await person(gm, "Ada");
  await giveStick(gm, ada);
  expect(await gm.act(action, ada, choices)).toBeNull();
  expect([gm.notices, gm.cards]).toEqual([["Nothing is due for Ada yet."], []]);
});

test("a request to end a spell lapses if that has ended already", async ({ gm }) => {
  const ada = await person(gm, "Ada");
  await gm.act("core.request", null, { action: "openquest.lapse", settled: { over: ["gone"] }, targets: [ada] });
  expect(gm.card.text).toContain("The spell has worn off already.");
});
