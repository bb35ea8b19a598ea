import { beforeAll, test } from "vitest";
import { Fight, openSaved } from "../../memory/index.ts";
import { installGame } from "../../memory/system.ts";
import { named, savedWorld } from "../../support/saved-worlds.ts";
import { d, expect, HP, MP, nextRounds, RUNNING, timeLeftOn } from "./play.ts";

const WORLD = "format-1-openquest-in-play.json";
const CARDS = {
  protect: "M8hCibxyfJyaMRF9",
  moreTimeForProtect: "B0J9JHvLNl9rE61n",
  minutePassed: "erYApJVeN47MLpwQ",
  affliction: "1T04RilnbtMGjEBg",
  pain: "Wksz09Zjd0dVQlN8",
  boBeginsScry: "MYJ5niWA1SzZSqN6",
  eveFinishedCasting: "SV2r5J3DOUvOwWzG",
  guardsBlow: "SKSS01KDOekqJp2h",
};

beforeAll(() => installGame("openquest"));

function open(saved = savedWorld(WORLD)) {
  const table = openSaved(saved);
  const [ada, bo, eve, hermit] = ["Ada", "Bo", "Eve", "Hermit"].map(
    (name) => named(table.world.all("Actor"), name).uuid,
  );
  const guards = table.world.activeScene.tokens.contents
    .filter(({ actorLink }) => !actorLink)
    .map(({ actor }) => actor.uuid);
  return { table, gm: table.gm, ada, bo, eve, hermit, guards };
}

test("spells and castings keep the time that they had left", () => {
  const { gm, ada, bo, hermit, guards } = open();
  expect(timeLeftOn(gm, ada)).toEqual({
    Protect: 7130,
    Ward: 3530,
    Heal: 86330,
    Direct: 65,
    Focus: 65,
    chant: Infinity,
  });
  expect(timeLeftOn(gm, bo)).toEqual({ Project: 3530, Scry: 60 });
  expect(timeLeftOn(gm, hermit)).toEqual({ swoon: 10730 });
  expect(guards.map((guard) => timeLeftOn(gm, guard))).toEqual([
    { Affliction: 3530 },
    { Pain: Infinity },
    {},
    { Compel: 3530, Sleep: 3530 },
    {},
  ]);
  expect(Object.keys(gm.read(ada, "_source.system"))).not.toContain("running");
});

test("they end on time, and not before", async () => {
  const { table, gm, ada, hermit, guards } = open();
  await new Fight(gm, gm.screen.combat.uuid).end();
  await table.advanceTime(3529);
  gm.sees(guards[0], { statuses: ["openquestIncapacitated"] });
  await table.advanceTime(1);
  gm.sees(guards[0], { [RUNNING]: 0, statuses: [] });
  await table.advanceTime(3599);
  gm.sees(ada, { "system.protect.mundane": 2 });
  await table.advanceTime(1);
  gm.sees(ada, { "system.protect.mundane": 0 });
  gm.sees(hermit, { statuses: ["unconscious"] });
  await table.advanceTime(3600);
  gm.sees(hermit, { statuses: [] });
});

test("the fight goes on: a round is five seconds, Affliction offers its test, and a secret casting goes off in secret", async () => {
  const { table, gm, bo, guards } = open();
  await nextRounds(gm);
  expect(gm.world.time).toBe(15);
  gm.willRoll(d(100, 1));
  await gm.cards.findLast(({ text }) => text.includes("to throw off Affliction")).press("Resilience");
  gm.sees(guards[0], { [RUNNING]: 0, statuses: [] });

  await nextRounds(gm, 11);
  gm.sees(bo, { [MP]: 86 });
  const seesScry = (seat) => seat.cards.some(({ text }) => /^Scry.*The casting ends/.test(text));
  expect([seesScry(table.p2), seesScry(table.p1)]).toEqual([true, false]);
});

test("ending an old chant ends its Pain", async () => {
  const { gm, ada, guards } = open();
  await gm.act("openquest.end", ada, { id: gm.read(guards[1], "system.conditions.0.id") });
  expect(timeLeftOn(gm, guards[1])).toEqual({});
  expect(gm.read(guards[1], "statuses")).not.toContain("openquestIncapacitated");
});

test("the cards that started spells and castings take them back", async () => {
  const { gm, ada, bo, guards } = open();
  for (const id of [CARDS.protect, CARDS.pain, CARDS.affliction, CARDS.boBeginsScry])
    await gm.cardFor(id).undo({ withLater: true });
  expect(Object.keys(timeLeftOn(gm, ada))).toEqual(["Ward", "Heal", "Direct", "Focus"]);
  expect(Object.keys(timeLeftOn(gm, bo))).toEqual(["Project"]);
  expect([timeLeftOn(gm, guards[0]), timeLeftOn(gm, guards[1])]).toEqual([{}, {}]);
  gm.sees(ada, { "system.protect.mundane": 0 });
});

test("the cards that moved time give it back, with the spells that it ended", async () => {
  const { gm, ada, eve, guards } = open();
  await gm.cardFor(CARDS.moreTimeForProtect).undo();
  expect(timeLeftOn(gm, ada).Protect).toBe(3530);
  await gm.cardFor(CARDS.minutePassed).undo();
  expect(timeLeftOn(gm, ada).Protect).toBe(3590);
  expect(timeLeftOn(gm, guards[0])).toEqual({ Affliction: 3590 });
  expect(Object.values(timeLeftOn(gm, eve))).toEqual([60, 10]);
});

test("an old blow can be overruled, but not the test of a casting that has ended", async () => {
  const { gm, eve } = open();
  await gm.cardFor(CARDS.guardsBlow).overrule({ verdict: "failure" });
  gm.sees(eve, { [HP]: 30 });
  expect(await gm.cardFor(CARDS.eveFinishedCasting).overrule({ verdict: "fumble" })).toBeNull();
  expect(gm.notices.at(-1)).toContain("That casting has ended since");
});

test("a token that overrode only some of its actor's lists keeps the rest", () => {
  const saved = savedWorld(WORLD);
  const { actors, scenes } = saved.collections;
  const live = { id: "live", kind: "live", name: "Live", caster: "", against: [], until: 1010 };
  Object.assign(named(actors, "Guard").system, { running: [live], shifts: [{ id: "live", by: -100, key: "a" }] });
  const overrides = [
    { shifts: [{ id: "live", by: -300, key: "b" }] },
    { castings: named(actors, "Bo").system.castings },
    { running: [live, { ...live, id: "sleep", kind: "sleep", name: "Sleep" }] },
    { running: [] },
    { mood: "Bored" },
  ];
  for (const [index, system] of overrides.entries()) scenes[0].tokens[index].delta.system = system;

  const { gm, guards } = open(saved);
  expect(guards.map((guard) => timeLeftOn(gm, guard))).toEqual([
    { Live: 700 },
    { Live: 900, Scry: 60 },
    { Live: 900, Sleep: 1000 },
    {},
    { Live: 900 },
  ]);
});
