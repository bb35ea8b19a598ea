import { chapterPage } from "../../../src/games/awakening/chronicle/pages.ts";
import { d, expect, openSaved, testsOf } from "../../memory/index.ts";
import { savedWorld } from "../../support/saved-worlds.ts";
import { actorNamed, answer, cardsLeft, drawsOn, chronicle, NERVE, sourcesOf } from "./support.ts";

// Bo is Defending Ada, who is grappling a Thug's token and has a Cuff to answer. It is Chapter 3.
const test = testsOf("awakening").extend({
  table: ({ table: _installed }, use) => use(openSaved(savedWorld("format-1-awakening-in-play.json"))),
});

function newest(seat, action: string) {
  return seat.cards.findLast(({ record }) => record.steps[0].action === `awakening.${action}`);
}

test("guards and grapples become conditions, on tokens too", ({ gm }) => {
  const [ada, bo] = [actorNamed(gm, "Ada"), actorNamed(gm, "Bo")];
  const [thug] = sourcesOf(gm, ada, "grapple");
  expect(thug).toMatch(/^Scene\./);
  expect([sourcesOf(gm, ada, "guard"), sourcesOf(gm, thug, "grapple")]).toEqual([[bo], [ada]]);
  gm.sees(ada, { "_source.system.guard": null, "_source.system.grapple": null, statuses: ["grappling"] });
  gm.sees(bo, { "system.conditions": [] });
});

test("the cards that began them undo them", async ({ gm }) => {
  const ada = actorNamed(gm, "Ada");
  const [thug] = sourcesOf(gm, ada, "grapple");
  for (const action of ["defend", "grapple"]) {
    expect((await newest(gm, action).undo()).text).not.toContain("Left as it was");
  }
  for (const each of [ada, thug]) gm.sees(each, { "system.conditions": [], statuses: [] });
});

test("undoing an old Let go brings its grapple back", async ({ gm }) => {
  const ada = actorNamed(gm, "Ada");
  const [thug] = sourcesOf(gm, ada, "grapple");
  await newest(gm, "grapple").undo();
  await newest(gm, "release").undo();
  expect(sourcesOf(gm, thug, "grapple")).toEqual([ada]);
  gm.sees(ada, { statuses: ["grappling"] });
});

test("the fight goes on", async ({ gm }) => {
  const [ada, bo] = [actorNamed(gm, "Ada"), actorNamed(gm, "Bo")];
  const [thug] = sourcesOf(gm, ada, "grapple");
  gm.willRoll(d(6, 1, 2));
  await newest(gm, "cuff").press("awakening.contest");
  gm.sees(ada, { [NERVE]: 1 });

  const cuff = await gm.open("awakening.cuff", actorNamed(gm, "Warden"), { targets: [ada] });
  expect(await cuff.text()).toContain("Bo is Defending them");
  expect((await cuff.confirm()).record.steps[1].actor).toBe(bo);
  expect(sourcesOf(gm, ada, "guard")).toEqual([]);

  gm.willRoll(d(6, 6, 6));
  await gm.act("awakening.escape", thug);
  await answer(gm, 1, 2);
  for (const each of [ada, thug]) gm.sees(each, { "system.conditions": [], statuses: [] });
  expect((await gm.act("awakening.defend", ada, { targets: [bo] })).text).toContain("Ada has already acted");
});

test("an old opposed roll keeps its stake through an overrule", async ({ gm }) => {
  const first = newest(gm, "first");
  const order = () => gm.world.all("Combat")[0].turns.map(({ actor }) => actor.name);
  const later = gm.cards.slice(gm.cards.findIndex(({ id }) => id === first.id) + 1);
  for (const card of later.toReversed()) await card.undo();
  await first.overrule({ verdict: 11 });
  expect(first.record.steps.map(({ state }) => state)).toEqual(["applied", "applied"]);
  await first.overrule({ verdict: "failure" }, "awakening.contest");
  expect(order()).toEqual(["Thug", "Ada"]);
});

test("a lasting spell, a guard and the drawn cards all last until Chapter End", async ({ gm }) => {
  const ada = actorNamed(gm, "Ada");
  const portal = gm.itemOf(ada, "Portal");
  gm.sees(portal, { "system.lasting": true });
  expect(cardsLeft(gm)).toBe(71);

  await gm.act("awakening.chapterEnd", null);
  gm.sees(portal, { "system.lasting": false });
  expect([sourcesOf(gm, ada, "guard"), cardsLeft(gm)]).toEqual([[], 78 - drawsOn(gm, "down").length]);
  expect(chronicle(gm)).toMatch(/Chapter 3.*Nine of Swords.*Someone is watching/s);
});

test.for([
  { name: "Kapitel 1: Das Tor" },
  { name: "第1章：門" },
  { name: "The Gate" },
  { name: "Chapitre 1 : La porte", sort: 900_000 },
])("an old Chapter's page is found as $name", async (edits, { gm }) => {
  const [first, second] = [chapterPage(gm.world, 1), chapterPage(gm.world, 2)];
  expect([first.name, second.name]).toEqual(["Chapter 1: The Gate", "Chapter 2: The Road"]);
  await gm.update(first.uuid, edits);
  await gm.act("core.endEvening", null, { title: "Evening 3" });
  expect([1, 2, 3].map((chapter) => chapterPage(gm.world, chapter)?.id)).toEqual([first.id, second.id, undefined]);
});

test("an old Channeling undoes its spell and its draw", async ({ gm }) => {
  const channel = gm.cards.find(({ text }) => text.includes("Known Spell: Portal"));
  await channel.undo();
  expect(gm.world.find(actorNamed(gm, "Ada")).items.contents.map(({ name }) => name)).not.toContain("Portal");
  expect(cardsLeft(gm)).toBe(72);
});

test("an old grapple knows its grappler, who alone can let go, and does on falling asleep", async ({ gm }) => {
  const ada = actorNamed(gm, "Ada");
  const [thug] = sourcesOf(gm, ada, "grapple");
  expect([await gm.act("awakening.release", thug), await gm.act("awakening.escape", ada)]).toEqual([null, null]);
  await gm.update(ada, { [NERVE]: 1 });
  await gm.act("awakening.exhaust", ada);
  gm.sees(thug, { statuses: [] });
});
