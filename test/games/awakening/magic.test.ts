import { d, expect, testsOf } from "../../memory/index.ts";
import { cardsLeft, DECK, HEALTH, IQ, neonate, NERVE, npc, spell, willDrawTop } from "./support.ts";

const test = testsOf("awakening");

test("Known Spells: Designs, self-healing, focus and the spectacular cast", async ({ gm, p1 }) => {
  const items = [spell("Bolt", { major: true, damage: 1 }), spell("Mend", { heal: 1, personal: true })];
  const ada = await neonate(gm, "Ada", "Player1", items);
  const [bolt, mend] = [gm.itemOf(ada, "Bolt"), gm.itemOf(ada, "Mend")];
  const thug = await npc(gm, "Thug", 3);
  await p1.act("awakening.cast", ada, { item: bolt, targets: [thug] });
  gm.sees(thug, { [HEALTH]: 1 });

  await gm.update(ada, { [NERVE]: -1, [IQ]: 2 });
  await p1.act("awakening.cast", ada, { item: mend });
  p1.sees(ada, { [NERVE]: 0, [IQ]: 2 });
  expect(p1.card.text).toContain("To keep focus: Resourcefulness against DC 9");
  expect(await (await p1.open("awakening.cast", ada, { item: mend })).text()).toContain("as often as it may");
  await p1.dialog.dismiss();

  p1.willRoll(d(6, 1, 1));
  await p1.act("awakening.cast", ada, { item: bolt, manner: "spectacular", targets: [thug] });
  expect(p1.card.text).toMatch(/Failure.*2 \+2 Ineffable Quality = 4.*Snake Eyes/);
  p1.sees(ada, { [IQ]: 0 });
  await gm.card.press("Overrule");
  await gm.dialog.choose(/^Success$/).confirm();
  gm.sees(thug, { [HEALTH]: 0 });
  await p1.card.press("awakening.draw", { shift: true });
  expect(p1.card.message._source.content).toBe("Magical Feedback");
  expect(await p1.act("awakening.cast", ada, { item: bolt })).toBeNull();
});

test("the first draw makes the deck, and undoing it keeps the deck", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  willDrawTop(gm);
  const first = await p1.act("awakening.channel", ada, { name: "Spark" });
  const spark = p1.itemOf(ada, "Spark");
  p1.sees(spark, { type: "awakeningSpell", "system.card": "major-0", "system.major": true });
  p1.sees(ada, { [IQ]: 1 });
  expect(cardsLeft(p1)).toBe(77);
  expect(p1.world.find(DECK).testUserPermission(p1.user, "LIMITED")).toBe(false);

  willDrawTop(gm, 2);
  await Promise.all([p2.act("awakening.draw", null), gm.act("awakening.draw", null)]);
  expect(cardsLeft(gm)).toBe(75);

  await first.press("awakening.shape");
  await p1.dialog.set({ first: "A shower of stars." }).confirm();
  p1.sees(spark, { "system.first": "A shower of stars." });
  await first.undo();
  p1.sees(ada, { [IQ]: 2, "items.size": 0 });
  expect(cardsLeft(gm)).toBe(76);
  expect(first.text).not.toContain("Left as it was");
});

test("a blind Channeling spends its card at once, and becomes the same card's spell when revealed", async ({
  gm,
  p1,
}) => {
  const ada = await neonate(gm, "Ada", "Player1");
  p1.setMode("blind");
  willDrawTop(gm, 2);
  const blind = gm.cardFor(await p1.act("awakening.channel", ada));
  p1.sees(ada, { [IQ]: 1, "items.size": 0 });
  await gm.act("awakening.draw", null);
  await blind.reveal();
  p1.sees(p1.itemOf(ada, "The Fool"), { "system.card": "major-0" });
  expect(cardsLeft(gm)).toBe(76);
});

test("a spell's card stays face down when it is cast again", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await p1.act("awakening.channel", ada, { card: "cups-3", secret: true });
  await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "Three of Cups") });
  expect(p2.card.message._source.content).toBe("A spell");
  expect(p2.card.html).not.toMatch(/cups/i);

  await gm.act("awakening.chapterEnd", null);
  await p1.act("awakening.channel", ada, { card: "cups-4" });
  await gm.act("awakening.chapterEnd", null);
  await gm.act("awakening.draw", null, { kind: "checkpoint", card: "cups-4" });
  await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "Four of Cups") });
  expect(p2.card.message._source.content).toBe("Four of Cups");
});

test("a macro that gives only the first casting's numbers leaves the lesser form at half", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await p1.act("awakening.channel", ada, { name: "Starlight", card: "major-17" });
  const item = p1.itemOf(ada, "Starlight");
  await p1.act("awakening.shape", ada, { item, damage: 2, heal: 3 });
  p1.sees(item, { "system.damage": 2, "system.lesserDamage": null, "system.lesserHeal": null });
});

test("whatever came from a face-down card is shown in private, until that is turned up", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await p1.act("awakening.channel", ada, { card: "cups-3", secret: true });
  await p1.act("awakening.draw", ada, { kind: "affinity", card: "cups-4", secret: true });
  const [known, affinity] = ["Three of Cups", "Four of Cups"].map((name) => p1.itemOf(ada, name));
  await p1.act("core.show", ada, { item: known });
  await p1.act("core.show", ada, { item: affinity });
  await p1.act("core.use", ada, { item: affinity });
  expect([p1.cards.length, p2.cards.length]).toEqual([5, 0]);

  await p1.act("awakening.read", null, { id: p1.read(known, "system.draw"), turnOver: true });
  await p1.act("core.show", ada, { item: known });
  expect(p2.card.record.steps[0]).toMatchObject({ action: "core.show", facts: { name: "Three of Cups" } });
});

test("the dialog of a cast says what the spell does, whichever form has been written", async ({ gm, p1 }) => {
  const spells = [
    { name: "Both", system: { first: "A gale.", lesser: "A breeze." }, says: "A breeze." },
    { name: "First", system: { first: "A gale." }, says: "At full strength: A gale." },
    { name: "Neither", system: { card: "major-17" }, says: "After the worst night, clear water." },
  ];
  const items = spells.map(({ name, system }) => ({ name, system, type: "awakeningSpell" }));
  const ada = await neonate(gm, "Ada", "Player1", items);
  for (const { name, says } of spells) {
    const dialog = await p1.open("awakening.cast", ada, { item: p1.itemOf(ada, name) });
    expect(await dialog.text()).toContain(says);
  }
});
