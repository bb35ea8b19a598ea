// What belongs to a Chapter, in whatever order it is written or taken back.
import { expect, testsOf } from "../../memory/index.ts";
import { cardsLeft, chronicle, drawsOn, neonate } from "./support.ts";

const test = testsOf("awakening");

test("an old Chapter End is undone only with the later Chapters", async ({ gm, p1 }) => {
  await p1.act("awakening.draw", null);
  const first = await gm.act("awakening.chapterEnd", null);
  await gm.act("awakening.chapterEnd", null);
  await p1.act("awakening.draw", null);
  expect(await first.undo()).toBeNull();
  await first.undo({ withLater: true });
  expect([chronicle(gm), cardsLeft(gm), drawsOn(gm).length]).toEqual(["", 77, 1]);
  expect((await gm.act("awakening.chapterEnd", null)).text).toContain("Chapter 1");
});

test("Look back has its own card, which lists its answers and can be overruled or undone", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const ended = p1.cardFor(await gm.act("awakening.chapterEnd", null));
  await ended.press("Look back");
  await p1.dialog.set({ yes: ["present", "loss"], points: ["legend"] }).confirm();
  const looked = p1.card;
  expect(looked.text).toMatch(/Earns 2 XP.*Take part.*Suffer a major loss/);
  expect(ended.buttons).toEqual([]);
  expect(await p1.act("awakening.reflect", ada)).toBeNull();

  await gm.cardFor(looked).overrule({ verdict: 1 });
  p1.sees(ada, { "system.xp": 1, "system.attributes.legend.value": 0 });
  await looked.undo();
  p1.sees(ada, { "system.xp": 0 });
  expect([ended.buttons, chronicle(gm)]).toEqual([["Look back"], "Chapter 1: "]);
});

test("XP that has been spent can't be taken back alone", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.act("awakening.chapterEnd", null);
  const saved = await p1.act("awakening.reflect", ada);
  await gm.act("awakening.chapterEnd", null);
  await p1.act("awakening.reflect", ada, { points: ["legend"] });
  expect(await saved.undo()).toBeNull();
});

test("a reading or a spell that is written after Chapter End goes on that Chapter's page", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const [draw, channel] = [await p1.act("awakening.draw", null), await p1.act("awakening.channel", ada)];
  const ended = await gm.act("awakening.chapterEnd", null);
  await draw.press("Write the reading");
  await p1.dialog.set({ note: "A debt." }).confirm();
  const reading = p1.card;
  await channel.press("Shape the spell");
  await p1.dialog.set({ name: "Flash" }).confirm();
  expect(chronicle(gm)).toMatch(/^Chapter 1: .*A debt.*Flash/s);
  expect(channel.buttons).toEqual(["Undo"]);

  await reading.undo();
  expect(chronicle(gm)).not.toContain("A debt");
  await ended.undo({ withLater: true });
  expect([chronicle(gm), channel.record.undoneBy]).toEqual(["", ""]);
});

test("the chronicle has a spread under its character's name, and no discarded deal", async ({ gm, p1 }) => {
  const deal = (card: string) => p1.act("awakening.draw", null, { kind: "turn", card, draft: "one" });
  await deal("major-0");
  await deal("major-1");
  expect(cardsLeft(gm)).toBe(77);
  const cards = ["cups-1", "", "", "", "", "", "major-2"];
  const made = await p1.act("awakening.create", null, { name: "Ada", cards, turn: "A knock.", draft: "one" });
  expect(drawsOn(gm).map(({ label, sideways }) => [label, sideways])).toEqual([
    ["Ada: The Past", false],
    ["Ada: The Turn", true],
  ]);
  expect(cardsLeft(gm)).toBe(76);

  await gm.act("awakening.chapterEnd", null);
  expect(chronicle(gm)).toMatch(/Ada: The Turn.*High Priestess.*A knock/s);
  expect(chronicle(gm)).not.toMatch(/Fool|Magician/);
  await gm.cardFor(made).undo({ withLater: true });
  expect([cardsLeft(gm), drawsOn(gm)[0].cards]).toEqual([77, ["major-1"]]);
});

test("the chronicle has a Sidekick's gains", async ({ gm, p1 }) => {
  const seg = await gm.create("Actor", { name: "Seg", type: "awakeningSidekick" }, { Player1: 3 });
  await p1.act("awakening.learn", seg, { points: ["nerve"], nerve: "The Bite." });
  await gm.act("awakening.chapterEnd", null);
  expect(chronicle(gm)).toMatch(/^Chapter 1: .*Seg grew in Knowledge: \+2 Nerve.*The Bite/);
});

test("Game End writes the open Chapter before the last page", async ({ gm, p1 }) => {
  await p1.act("awakening.draw", null, { card: "major-13" });
  const end = await gm.act("awakening.gameEnd", null, { epilogue: "Fin" });
  expect(chronicle(gm)).toMatch(/^Chapter 1: .*Death.*The End: <p>Fin/s);
  expect(cardsLeft(gm)).toBe(78);
  await end.undo();
  expect([chronicle(gm), cardsLeft(gm)]).toEqual(["", 77]);
  expect((await p1.act("awakening.draw", null)).text).not.toContain("has ended");
});

test("no spell outlasts the Chapter, whoever rests", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await p1.act("awakening.channel", ada, { name: "Portal", card: "major-21" });
  await gm.act("awakening.chapterEnd", null, { targets: [] });
  p1.sees(p1.itemOf(ada, "Portal"), { "system.lasting": false });
});
