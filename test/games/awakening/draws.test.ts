import { vi } from "vitest";
import { conditionsShown } from "../../../src/engine/index.ts";
import { withoutRepeats } from "../../../src/games/awakening/tarot/places.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { by, cardsLeft, chronicle, DECK, drawsOn, IQ, neonate, willDrawTop } from "./support.ts";

const test = testsOf("awakening");

test("old draws, Reveal and cards picked by hand keep the table true", async ({ gm, p1 }) => {
  const old = await p1.act("awakening.draw", null, { card: "major-0" });
  await gm.act("awakening.chapterEnd", null);
  await p1.act("awakening.draw", null, { card: "major-0" });
  expect(await old.undo()).toBeNull();
  expect(cardsLeft(gm)).toBe(77);

  willDrawTop(gm, 2, { sideways: true, besides: 1 });
  const plain = await gm.act("awakening.draw", null, { kind: "checkpoint", besides: ["major-1r"] });
  const noted = await gm.act("awakening.draw", null, { kind: "checkpoint", besides: ["major-1r"] });
  await gm.act("awakening.read", null, { id: noted.record.steps[0].facts.id, note: "The knight is dead." });
  for (const card of [noted, plain]) await card.press("Reveal");
  const faceUp = () => drawsOn(gm).flatMap(({ cards }) => cards);
  expect(faceUp()).toEqual(["major-0", "major-2"]);
  expect(drawsOn(gm, "down")).toMatchObject([{ note: "The knight is dead." }]);
  expect(p1.cardFor(noted).buttons).toEqual([]);
  expect(await p1.act("awakening.read", null, { id: noted.record.steps[0].facts.id, note: "Mine" })).toBeNull();

  expect(await p1.act("awakening.create", null, { cards: ["cups-2", "cups-2r"] })).toBeNull();
  const made = await p1.act("awakening.create", null, { name: "Ada", cards: ["major-0", "cups-2"] });
  expect(faceUp()).toEqual(["major-0", "major-2", "major-0", "cups-2"]);
  await made.undo();
  expect(cardsLeft(gm)).toBe(75);
});

test("cancelling is free, an empty deck says so, and Chapter End makes it whole", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await (await p1.open("awakening.channel", ada)).dismiss();
  expect([gm.world.all("Cards"), gm.cards]).toEqual([[], []]);

  await gm.act("awakening.draw", null, { card: "major-13" });
  const { cards } = gm.world.find(DECK);
  await gm.delete(cards.contents.find(({ name }) => name === "Death").uuid);
  for (const { uuid } of cards.contents) await gm.update(uuid, { drawn: true });
  expect(cardsLeft(p1)).toBe(0);
  expect(await p1.act("awakening.channel", ada)).toBeNull();
  expect(p1.notices.at(-1)).toContain("The deck is empty");
  expect(await p1.act("awakening.draw", null, { card: "cups-15" })).toBeNull();
  p1.sees(ada, { [IQ]: 2 });

  expect((await gm.act("awakening.chapterEnd", null)).text).toContain("restored: Death");
  expect(cardsLeft(gm)).toBe(78);
});

test("a deck that was deleted is made again, without this Chapter's cards", async ({ gm }) => {
  await gm.act("awakening.draw", null);
  await gm.delete(DECK);
  await gm.act("awakening.draw", null);
  expect(cardsLeft(gm)).toBe(76);
});

test("a private draw stays private, and its note outlives the Chapter", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  willDrawTop(gm, 1, { sideways: true });
  await gm.act("awakening.draw", null, { kind: "checkpoint" });
  const [{ id }] = drawsOn(gm, "down");
  await gm.act("awakening.read", null, { id, note: "The knight is dead." });
  willDrawTop(gm, 2);
  p1.setMode("gm");
  await p1.act("awakening.draw", ada, { kind: "guided" });
  p1.setMode("blind");
  await p1.act("awakening.draw", ada);
  expect(p1.card.text).toContain("Rolled blind");
  expect(cardsLeft(p2)).toBe(75);
  expect(p2.cards).toEqual([]);
  expect(p1.cards.map(({ html }) => html).join("")).not.toMatch(/Fool|Priestess/);
  expect(drawsOn(gm, "down").map(({ seenBy }) => seenBy.includes(p1.user.id))).toEqual([false, true, false]);

  // 22 in 78: the three Major Arcana that lie face down are still counted.
  expect((await (await p1.open("awakening.channel", ada)).preview()).odds[0].chance).toBe(22 / 78);
  await p1.dialog.dismiss();
  p1.setMode("gm");
  await p1.act("awakening.channel", ada, { card: "major-18" });
  await gm.act("awakening.chapterEnd", null);
  expect(p1.card.text).toContain("No longer lasting: The Moon");
  expect(p2.card.text).toContain("Rests");
  expect(p2.card.text).not.toContain("Moon");
  expect(chronicle(p2)).not.toMatch(/Fool|Magician|Moon|knight/);

  await (await gm.open("awakening.read", null, { id })).choose("Turn it face up").confirm();
  expect(drawsOn(p2)).toMatchObject([{ chapter: 2, note: "The knight is dead." }]);
  expect(p2.card.text).toContain("The Fool");
});

test("draws use the GM's own prompts and art, and some go on the sheet", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const cards = [{ upright: "Jump.", img: "own.webp" }, { reversed: "=Smoke." }];
  await gm.create("Item", { name: "Ours", type: "awakeningTarot", system: { cards } });
  gm.willRoll(d(156, 1), d(154, 78));
  await p1.act("awakening.draw", ada, { kind: "affinity", label: "Lucky" });
  expect(p1.card.text).toContain("The Fool Jump.");
  expect(p1.card.html).toContain('src="own.webp"');
  p1.sees(p1.itemOf(ada, "Lucky"), { type: "awakeningAffinity" });
  expect((await p1.act("awakening.draw", ada)).text).toContain("The Magician, reversed =Smoke.");

  await p1.act("awakening.draw", ada, { kind: "turn", card: "cups-2r" });
  p1.sees(ada, { "system.spread.turn.cards": ["cups-2"] });
});

test("a GM's private draw from a player's sheet is not shown to that player", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.act("awakening.draw", ada, { kind: "checkpoint" });
  const affinity = await gm.act("awakening.draw", ada, { kind: "affinity", secret: true });
  expect([p1.cards, p1.read(ada, "items.size")]).toEqual([[], 0]);
  await affinity.press("Put it on the sheet");
  p1.sees(ada, { "items.size": 1 });
});

test("a card that is picked twice lies in one place, and goes back once both draws are undone", async ({ gm }) => {
  const pick = () => gm.act("awakening.draw", null, { card: "major-0" });
  const [first, second] = [await pick(), await pick()];
  expect(second.text).toContain("already on the table");
  expect(withoutRepeats(drawsOn(gm)).map(({ cards }) => cards)).toEqual([[], ["major-0"]]);
  await first.undo();
  expect(cardsLeft(gm)).toBe(77);
  await second.undo();
  expect(cardsLeft(gm)).toBe(78);
});

test("a draw writes no earlier draw again", async ({ gm }) => {
  const first = await gm.act("awakening.draw", null);
  const update = vi.spyOn(gm.world, "update");
  await gm.act("awakening.draw", null);
  const written = JSON.stringify(update.mock.calls.flatMap(([updates]) => updates.map(({ changes }) => changes)));
  expect(written).toContain(gm.card.record.steps[0].facts.id);
  expect(written).not.toContain(first.record.steps[0].facts.id);
});

test("a GM's private Channeling waits to go on a player's sheet", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const channel = await gm.act("awakening.channel", ada, { card: "major-18", secret: true });
  expect([p1.cards, p1.read(ada, "items.size")]).toEqual([[], 0]);
  await channel.press("Put it on the sheet");
  p1.sees(p1.itemOf(ada, "The Moon"), { "system.major": true });
  expect(channel.buttons).toContain("Shape the spell");
  await channel.undo();
  p1.sees(ada, { [IQ]: 2, "items.size": 0 });
});

test("a card that has been put back no longer waits to go on a sheet", async ({ gm }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  for (const [action, choices] of [
    ["awakening.draw", { kind: "affinity", secret: true }],
    ["awakening.channel", { secret: true }],
  ]) {
    const card = await gm.act(action, ada, choices);
    await gm.act("awakening.read", null, { id: card.record.steps[0].facts.id, putBack: true });
    expect(card.text).toContain("No longer applies");
  }
});

test("picking cards by hand doesn't tell a player which one lies face down", async ({ gm, p1 }) => {
  await gm.act("awakening.draw", null, { kind: "checkpoint", card: "major-13" });
  for (const card of ["major-12", "major-13"]) {
    const pick = await p1.act("awakening.draw", null, { card });
    expect(await (await p1.open("awakening.draw", null)).text()).toContain("76");
    await p1.dialog.dismiss();
    await pick.undo();
  }
});

test("a spread says so when it takes a card from another draw", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.act("awakening.draw", null, { card: "major-0" });
  expect((await p1.act("awakening.create", ada, { cards: ["major-0"] })).text).toContain("already on the table");
});

test("an NPC whom the players don't know is not named by a card drawn in the open", async ({ gm, p1 }) => {
  await gm.act("awakening.npc", null, { name: "Zorvax", known: false, drawn: true, secret: false });
  expect(gm.card.text).toContain("Zorvax");
  expect(p1.card.html + p1.card.message._source.content).not.toContain("Zorvax");
});

test("an Item that is made of a face-down card of the spread doesn't show that card", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const make = (card) => p1.act("awakening.meaning", ada, { type: "awakeningItem", card });
  await p1.act("awakening.draw", ada, { kind: "turn", secret: true, card: "major-16" });
  await make("major-16");
  await p1.act("core.show", ada, { item: p1.itemOf(ada, "The Tower") });
  expect(p2.cards).toEqual([]);

  // Nor does it give away that a GM has since drawn the same card in private.
  await gm.update(ada, { "system.spread.turn.cards": ["major-17"] });
  await gm.act("awakening.draw", null, { kind: "checkpoint", card: "major-17" });
  await make("major-17");
  expect(p2.card.text).toContain("The Star");
});

test("the condition of a face-down Affinity is named only to its owner", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await p1.act("awakening.draw", ada, { kind: "affinity", secret: true, card: "cups-3" });
  const carries = [{ name: "Three of Cups", trigger: "worn", unit: "open", changes: [by("rolls", 1)] }];
  await gm.update(p1.itemOf(ada, "Three of Cups"), { "system.carries": carries });
  expect((await p1.act("awakening.roll", ada)).text).toContain("Three of Cups");
  expect(p2.card.text).not.toContain("Three of Cups");
  expect([p1, p2].map((seat) => conditionsShown(seat, gm.world.find(ada)).length)).toEqual([1, 0]);
});
