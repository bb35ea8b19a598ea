// The pages that evenings, Chapters and the end of the game write, and what clearing the chat leaves.
import { SECRETS } from "../../../src/engine/index.ts";
import { d, expect, type Seat, testsOf } from "../../memory/index.ts";
import { clearChat } from "../../memory/record.ts";
import { answer, cardsLeft, CHRONICLE, chronicle, drawsOn, neonate, npc, pagesIn, spell } from "./support.ts";

const test = testsOf("awakening");

/** Casts a Cantrip, which is one deed. */
async function cast(gm: Seat, caster: string, name: string, choices = {}) {
  return gm.act("awakening.cast", caster, { item: await gm.createIn(caster, "Item", spell(name, {})), ...choices });
}

function spellsTold(seat: Seat, journal?: string) {
  return Object.entries(pagesIn(seat, journal)).map(([name, text]) => [name, ...(text.match(/(?<=cast )\w+/g) ?? [])]);
}

test("evenings and Chapters end in any order, and each deed is told once", async ({ gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.act("awakening.draw", null);
  const ends = ["core.endEvening", "awakening.chapterEnd", "awakening.chapterEnd", "core.endEvening"];
  for (const [place, end] of ends.entries()) {
    await cast(gm, ada, `Spell${place}`);
    await gm.act(end, null);
    expect(cardsLeft(gm)).toBe(place === 0 ? 77 : 78);
  }
  await gm.act("awakening.goal", null, { goal: "A home" });
  await gm.act("awakening.draw", null);
  await cast(gm, ada, "Last");
  await gm.act("awakening.gameEnd", null);
  await gm.act("core.endEvening", null);
  expect(spellsTold(gm)).toEqual([
    ["Game Goal"],
    ["Evening 1", "Spell0"],
    ["Chapter 1", "Spell1"],
    ["Chapter 2", "Spell2"],
    ["Evening 2", "Spell3"],
    ["Chapter 3", "Last"],
    ["The End"],
    ["Evening 3"],
  ]);
  expect(gm.world.all("JournalEntry").map(({ uuid }) => uuid)).toEqual([CHRONICLE]);
});

test.for([
  ["awakening.chapterEnd", "core.endEvening", "Evening 1"],
  ["core.endEvening", "awakening.chapterEnd", "Chapter 1"],
])("%s is undone by itself after %s, and its deeds are told again", async ([first, second, kept], { gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await cast(gm, ada, "Early");
  await gm.act("awakening.draw", null, { kind: "checkpoint", card: "major-0" });
  const ended = await gm.act(first, null);
  await gm.act(second, null);
  await ended.undo();
  expect([spellsTold(gm), pagesIn(gm, SECRETS.uuid)]).toEqual([[[kept]], {}]);

  await gm.act("awakening.gameEnd", null);
  expect(spellsTold(gm)).toEqual([[kept], ["The End", "Early"]]);
  expect(pagesIn(gm, SECRETS.uuid)["The End"]).toContain("The Fool");
});

test("private draws and private cards go on the GMs' page of the Chapter", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const checkpoint = await gm.act("awakening.draw", null, { kind: "checkpoint", card: "major-0" });
  await gm.act("awakening.read", null, { id: drawsOn(gm, "down")[0].id, note: "The knight is dead." });
  await checkpoint.press("Reveal");
  await p1.act("awakening.channel", ada, { card: "major-18", secret: true });
  await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "The Moon") });
  await gm.act("awakening.chapterEnd", null);

  expect(pagesIn(p2)["Chapter 1"]).toMatch(/^Cast\s+Ada cast A spell$/);
  expect(pagesIn(gm, SECRETS.uuid)["Chapter 1"]).toMatch(/drew The Moon.*The Fool — The knight is dead\./s);
  expect(gm.world.find(SECRETS.uuid).testUserPermission(p2.user, "LIMITED")).toBe(false);
  expect(p2.card.text).not.toMatch(/Moon|Fool|GMs/);
});

test("a face-down spell keeps its card's name to itself after that card is renamed", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await p1.act("awakening.channel", ada, { card: "major-0", secret: true });
  await gm.createIn(null, "Item", { name: "Deck", type: "awakeningTarot", system: { cards: [{ name: "Le Mat" }] } });
  await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "The Fool") });
  expect(p2.card.text).toContain("A spell");
  expect(p2.card.text).not.toContain("Fool");
});

test("a roll is told as it was settled, and as the party's win or loss", async ({ gm, p1 }) => {
  const [ada, guard] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Guard", 2)];
  gm.willRoll(d(6, 1, 2));
  await cast(gm, ada, "Fog", { manner: "delicate" });
  gm.willRoll(d(6, 2, 3));
  await cast(gm, ada, "Rain", { manner: "delicate" });
  await p1.card.press("Pay in the story");
  for (const faces of [
    [1, 2],
    [6, 5],
  ]) {
    p1.willRoll(d(6, 3, 4));
    await p1.act("awakening.oppose", ada, { targets: [guard] });
    await answer(gm, ...faces);
  }
  await gm.act("awakening.flee", guard);
  await gm.act("awakening.chapterEnd", null);
  expect(pagesIn(p1)["Chapter 1"].split(/\n+/)).toEqual([
    "Cast",
    "Ada cast Rain",
    "Won",
    "Ada got the better of Guard",
    "Guard fled",
    "Lost",
    "Ada tried Fog, and it slipped away",
    "Guard got the better of Ada",
  ]);
});

test("clearing the chat in mid-play loses no draw, no unshaped spell and no looking back", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await p1.act("awakening.draw", null, { card: "major-1" });
  const ended = await gm.act("awakening.chapterEnd", null);
  const checkpoint = await gm.act("awakening.draw", null, { kind: "checkpoint", card: "major-0" });
  const drawn = await p1.act("awakening.draw", null, { card: "major-2" });
  const channel = await p1.act("awakening.channel", ada, { card: "cups-2" });
  await gm.act("core.endEvening", null);
  await clearChat(gm);
  // An Undo of the Chapter End would have to take back the next Chapter's draws too.
  expect(gm.cards.map(({ id }) => id)).toEqual([ended.id, checkpoint.id, drawn.id, channel.id]);
  expect([cardsLeft(gm), drawsOn(gm).length, drawsOn(gm, "down").length]).toEqual([75, 2, 1]);

  await channel.press("Shape the spell");
  await p1.dialog.set({ name: "Flash" }).confirm();
  await p1.cardFor(ended).press("Look back");
  await p1.dialog.confirm();
  p1.sees(ada, { "system.xp": 1 });
  await gm.act("core.endEvening", null);
  await clearChat(gm);
  expect(gm.cards).toEqual([]);
  await gm.act("awakening.chapterEnd", null);
  expect(chronicle(gm)).toMatch(/Evening 2.*learned the spell Flash.*Chapter 2.*High Priestess.*Flash/s);
});

test("an evening's page in a deleted chronicle starts a new story, with a whole deck", async ({ gm }) => {
  await gm.act("awakening.draw", null);
  await gm.delete(CHRONICLE);
  await gm.act("core.endEvening", null);
  await gm.act("awakening.draw", null);
  expect(cardsLeft(gm)).toBe(77);
});
