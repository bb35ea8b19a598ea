import { expect, testsOf } from "../../memory/index.ts";
import { growthLog } from "../../memory/record.ts";
import { actorNamed, cardsLeft, drawsOn, neonate } from "./support.ts";
import { packSources } from "../../memory/system.ts";

const test = testsOf("awakening");

test("a Sidekick can put both of a level's points in one Attribute", async ({ gm, p1 }) => {
  const seg = await gm.create("Actor", { name: "Seg", type: "awakeningSidekick" }, { Player1: 3 });
  await p1.act("awakening.learn", seg, { points: ["nerve"], nerve: "The Bite." });
  p1.sees(seg, { "system.knowledge": 2, "system.attributes.nerve": { value: 3, max: 3 } });
});

test("the readings of a new Neonate go beside their draws", async ({ gm, p1 }) => {
  const cards = ["cups-1", "cups-2", "cups-3"];
  await p1.act("awakening.draw", null, { kind: "past", card: cards[0], card2: cards[1], card3: cards[2] });
  await p1.act("awakening.create", null, { name: "Ada", cards, past: "A flooded house" });
  expect(drawsOn(gm)).toMatchObject([{ cards, note: "A flooded house" }]);
});

test("with no GM online, a player fills in their own character and leaves the deck alone", async ({ gm, p1 }) => {
  const ada = await gm.create("Actor", { name: "Ada", type: "awakeningNeonate" }, { Player1: 3 });
  gm.user.active = false;
  await p1.act("awakening.create", ada, { cards: ["cups-1"], points: ["nerve"] });
  p1.sees(ada, { "system.spread.past.cards": ["cups-1"], "system.attributes.nerve": { value: 2, max: 2 } });
  expect(p1.world.all("Cards")).toEqual([]);
});

test("a Drawn NPC keeps its card, and its Health follows its Knowledge", async ({ gm, p1 }) => {
  await gm.setSetting("awakeningReversals", false);
  gm.willRoll([{ sides: 78, face: 78 }]);
  await gm.act("awakening.npc", null, { name: "Priest", knowledge: 5, drawn: true });
  const priest = actorNamed(gm, "Priest");
  gm.sees(priest, { "system.card": "pentacles-14", "system.health": { value: 3, max: 3 } });
  expect([cardsLeft(gm), p1.cards]).toEqual([77, []]);
  p1.sees(priest, { "_source.ownership.default": 1 });
  await gm.update(priest, { "system.knowledge": 7 });
  gm.sees(priest, { "system.health": { value: 4, max: 4 } });
});

test("every compendium document loads as it was written", async ({ gm }) => {
  const documents = await Promise.all([...packSources.keys()].map((uuid) => gm.world.load(uuid)));
  const all = documents.flatMap((each) => [each, ...(each.items?.contents ?? [])]);
  expect(all.filter(({ system }) => system?.mended?.length).map(({ name }) => name)).toEqual([]);
  const types = documents.map(({ type }) => type);
  expect(types.filter((type) => /Neonate|Sidekick/.test(type))).toHaveLength(4);
  expect(types.filter((type) => type === "awakeningNpc")).toHaveLength(20);
});

test("a GM's award is XP for Neonates, which they spend by looking back", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const seg = await gm.create("Actor", { name: "Seg", type: "awakeningSidekick" }, { Player2: 3 });
  expect(await gm.act("core.award", null, { targets: [seg] })).toBeNull();
  const award = await gm.act("core.award", null, { reason: "The flood" });
  expect(await p1.act("core.spend", ada)).toBeNull();
  await gm.act("awakening.chapterEnd", null);
  const looked = await p1.act("awakening.reflect", ada, { points: ["legend"] });
  p1.sees(ada, { "system.xp": 0, "system.attributes.legend.value": 1 });
  expect(growthLog(gm, ada)).toEqual(["+1 XP: The flood", "Chapter 1: +1 XP and +1 Legend"]);
  expect(await award.undo()).toBeNull();

  await gm.cardFor(looked).overrule({ verdict: 0 });
  expect(growthLog(gm, ada)).toEqual(["+1 XP: The flood", "Chapter 1: +0 XP"]);
});

test("the log has Knowledge, Affinities and spells, until they are undone or begun afresh", async ({ gm, p1 }) => {
  const seg = await gm.create("Actor", { name: "Seg", type: "awakeningSidekick" }, { Player1: 3 });
  await p1.act("awakening.learn", seg, { points: ["iq"] });
  await p1.act("awakening.draw", seg, { kind: "affinity", label: "Moths" });
  const before = ["Knowledge 2: +2 Ineffable Quality", "Affinity: Moths"];
  await gm.act("awakening.channel", seg, { card: "major-0", secret: true });
  expect(growthLog(gm, seg)).toEqual(before);

  const channel = await p1.act("awakening.channel", seg, { card: "cups-2" });
  expect(growthLog(gm, seg)).toEqual([...before, "Known Spell: Two of Cups"]);
  await channel.press("Shape the spell");
  await p1.dialog.set({ name: "Flash" }).confirm();
  expect(growthLog(gm, seg)).toEqual([...before, "Known Spell: Flash"]);
  await channel.undo();
  expect(growthLog(gm, seg)).toEqual(before);

  const afresh = await p1.act("awakening.create", seg, { name: "Bo" });
  expect(growthLog(gm, seg)).toEqual([]);
  await afresh.undo();
  expect(growthLog(gm, seg)).toEqual(before);
});
