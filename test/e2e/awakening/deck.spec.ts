import { importer } from "../table/importer.ts";
import { d, expect, test } from "../table/index.ts";
import { button, cardsLeft, chronicle, DECK, IQ, neonate, openTable, TOP } from "./cast.ts";

const undo = (seat, id: string) => seat.do((card) => game.system.api.undo(game.messages.get(card)), id);

test("the first draw makes the deck, and undoing it keeps the deck", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.willRoll(TOP);
  const first = await p1.act("awakening.channel", ada, { name: "Spark" });
  const spell = await p1.itemOf(ada, "Spark");
  await p1.sees(spell, { type: "awakeningSpell", "system.card": "major-0", "system.major": true });
  await p1.sees(ada, { [IQ]: 1 });
  expect(await cardsLeft(p1)).toBe(77);
  expect(await p1.read(DECK, "visible")).toBe(false);

  await gm.willRoll(TOP, TOP);
  await Promise.all([p2.act("awakening.draw", null), gm.act("awakening.draw", null)]);
  expect(await cardsLeft(gm)).toBe(75);
  await button(p1.cardFor(first), "shape").click();
  await p1.dialog.locator("[name=first]").fill("A shower of stars.");
  await p1.confirm();
  await p1.sees(spell, { "system.first": "A shower of stars." });
  await undo(p1, first);
  await p1.sees(ada, { [IQ]: 2, "items.size": 0 });
  expect(await cardsLeft(gm)).toBe(76);
  await expect(p1.cardFor(first)).not.toContainText("Left as it was");
});

test("old draws, Reveal and cards picked by hand keep the table true @v14", async ({ gm, p1 }) => {
  const old = await p1.act("awakening.draw", null, { card: "major-0" });
  await gm.act("awakening.chapterEnd", null);
  await p1.act("awakening.draw", null, { card: "major-0" });
  await undo(p1, old);
  await expect.poll(() => cardsLeft(gm)).toBe(77);
  await gm.willRoll(TOP, TOP);
  const plain = await gm.act("awakening.draw", null, { kind: "checkpoint", besides: ["major-1r"] });
  const noted = await gm.act("awakening.draw", null, { kind: "checkpoint", besides: ["major-1r"] });
  const id = await gm.run((card) => game.messages.get(card).system.steps[0].facts.id, noted);
  await gm.act("awakening.read", null, { id, note: "The knight is dead." });
  for (const card of [noted, plain]) await gm.cardFor(card).locator("[data-action=revealCard]").click();
  const table = await openTable(p1);
  await expect(table.locator(".card-name")).toHaveText(["The Fool", "The High Priestess"]);
  await expect(table).not.toContainText("knight");
  await p1.cardFor(noted).getByRole("button", { name: "Write the reading" }).dispatchEvent("click");
  await expect(p1.notices.last()).toContainText("still lies face down");

  expect(await p1.act("awakening.create", null, { cards: ["cups-2", "cups-2r"] })).toBeNull();
  const made = await p1.act("awakening.create", null, { name: "Ada", cards: ["major-0", "cups-2"] });
  await expect(table.locator(".card-name")).toHaveText(["The Fool", "The High Priestess", "Two of Cups"]);
  await undo(p1, made);
  await expect(table).toContainText("75 in the deck");
});

test("cancelling is free, an empty deck says so, and Chapter End mends it @v14", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const sheet = await p1.open(ada);
  await button(sheet, "channel").click();
  await p1.close(p1.dialog);
  await button(sheet, "channel").click();
  await p1.dialog.press("Escape");
  expect(await gm.run(() => game.cards.size + game.messages.size)).toBe(0);

  await gm.act("awakening.draw", null, { card: "major-13" });
  await gm.do(async () => {
    const deck = game.cards.contents[0];
    await deck.deleteEmbeddedDocuments("Card", [deck.cards.getName("Death").id]);
    await deck.updateEmbeddedDocuments(
      "Card",
      deck.cards.map(({ id }) => ({ _id: id, drawn: true })),
    );
  });
  await expect.poll(() => cardsLeft(p1)).toBe(0);
  expect(await p1.act("awakening.channel", ada)).toBeNull();
  await expect(p1.notices.last()).toContainText("The deck is empty");
  expect(await p1.act("awakening.draw", null, { card: "cups-15" })).toBeNull();
  await p1.sees(ada, { [IQ]: 2 });
  await gm.act("awakening.chapterEnd", null);
  await expect(gm.card).toContainText("restored: Death");
  expect(await cardsLeft(gm)).toBe(78);
});

test("a private draw stays private, and its note outlives the Chapter @v14", async ({ gm, p1, p2 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const [table, theirs] = [await openTable(gm), await openTable(p2)];
  await gm.willRoll(TOP, TOP, TOP);
  await gm.act("awakening.draw", null, { kind: "checkpoint" });
  await table.getByRole("button", { name: "The Fool" }).click();
  await gm.dialog.locator("[name=note]").fill("The knight is dead.");
  await gm.confirm();
  await expect(table).toContainText("The knight is dead.");
  await p1.setMode("gm");
  await p1.act("awakening.draw", ada, { kind: "guided" });
  await p1.setMode("blind");
  await p1.act("awakening.draw", ada);
  await expect(p1.card).toContainText("Rolled blind");
  await expect(theirs).toContainText("75 in the deck");
  expect(await p2.page.locator("body").innerHTML()).not.toMatch(/Fool|Magician|Priestess|major-|knight is|Checkpoint/);
  const own = await openTable(p1);
  await expect(own.locator(".card-name")).toHaveText(["The Magician"]);
  expect(await p1.page.locator("body").innerHTML()).not.toMatch(/Fool|Priestess/);
  await p1.closeWindows();
  // 22 in 78: the three Major Arcana that lie face down are still counted.
  await button(await p1.open(ada), "channel").click();
  await expect(p1.dialog.locator(".odds strong").first()).toHaveText("28.21%");

  await p1.closeWindows();
  await p1.setMode("gm");
  await p1.act("awakening.channel", ada, { card: "major-18" });
  await gm.act("awakening.chapterEnd", null);
  await expect(p1.card).toContainText("No longer lasting: The Moon");
  await expect(p2.card).toContainText("Rests");
  await expect(p2.card).not.toContainText("Moon");
  expect(await chronicle(p2)).not.toMatch(/Fool|Magician|Moon|knight/);
  await table.getByRole("button", { name: "The knight is dead." }).click();
  await gm.choose("Turn it face up");
  await gm.confirm();
  await expect(theirs).toContainText("The knight is dead.");
  await expect(p2.card).toContainText("The Fool");
});

test("a hidden DC and an NPC's Knowledge reach no player @v14", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await (await openTable(gm)).getByRole("button", { name: "Request a roll" }).click();
  await gm.choose(/^\s*Nerve/);
  await gm.dialog.locator("[name=dc]").selectOption({ label: "DC 17" });
  await gm.choose("Keep the DC hidden");
  await gm.confirm();
  await gm.closeWindows();
  await expect(button(p1.card, "roll")).toHaveText("Roll");
  await p1.card.getByRole("button", { name: "Options…" }).click();
  await expect(p1.dialog.locator(".page")).not.toContainText(/DC 17|Partial/);
  await p1.willRoll(d(6, 6, 6));
  await p1.confirm();
  await expect(p1.card).toContainText(/Partial success.*Double 6s/s);
  await expect(gm.card.locator(".rows")).toContainText("17");
  await expect(p1.card.locator(".card")).not.toContainText("17");

  await p1.willRoll(d(6, 5, 4));
  await p1.act("awakening.roll", ada, { dc: 0 });
  await expect(p1.card).toContainText("Waiting for the GM");
  await gm.card.getByRole("button", { name: "6", exact: true }).click();
  await expect(p1.card).toContainText("Strong success");
  await expect(p1.card).not.toContainText("DC 6");

  const canon = await gm.import("awakening-foes", "Canon Merrow");
  await (await gm.open(canon)).getByRole("button", { name: "Known to players" }).click();
  await p1.sees(canon, { limited: true });
  await gm.act("awakening.oppose", canon, { targets: [ada] });
  await expect(p1.card).toContainText("Must beat");
  await expect(p1.card).not.toContainText("Knowledge");
  await expect(p1.card.locator(".die")).toHaveCount(0);
  const limited = await p1.open(canon);
  await expect(limited).toContainText("Shepherd of Low Vesper");
  await expect(limited).not.toContainText(/orphanage|Knowledge/);
});

test("a GM's own prompts and art, no reversals, and the special draws @v14", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const table = await openTable(gm);
  await table.getByRole("button", { name: "Prompts and art" }).click();
  const art = "systems/sorceries/tarot/back.svg";
  for (const [label, text] of [
    ["The Fool, upright", "Jump."],
    ["Picture of The Fool", art],
  ]) {
    await gm.page.getByLabel(label, { exact: true }).fill(text);
    await gm.page.keyboard.press("Tab");
  }
  await gm.sees(await gm.run(() => game.items.contents[0].uuid), { "system.cards.0.img": art });
  await gm.closeWindows();
  const tarot = await gm.run(() => game.items.contents[0].uuid);
  const prompts = await importer(gm, tarot, "awakening.prompts");
  await prompts.paste("name,reversed\nThe Magician,Smoke.\nThe Jester,Bells.");
  await expect(prompts.window).toContainText(/Row 3.*The Jester/s);
  await prompts.paste("My deck\nName;Reversed;Title\nking of pentacles;;The Miser\nTHE MAGICIAN;=Smoke.;");
  await expect(prompts.window.locator("tbody tr")).toHaveCount(2);
  await prompts.confirm();
  const imported = await gm.run(() => game.messages.contents.at(-1).id);
  const csv = await (await importer(gm, tarot, "awakening.prompts")).export();
  expect(csv.trim().split("\r\n")).toHaveLength(79);
  expect(csv).toMatch(/The Fool,Jump\..*The Magician,,"'=Smoke\.",,.*King of Pentacles,,,The Miser,/s);
  await gm.closeWindows();
  await gm.willRoll(TOP, d(154, 78), [0.0001]);
  await p1.act("awakening.draw", ada, { kind: "affinity", label: "Lucky" });
  await expect(p1.card.locator(".prompt")).toHaveText("Jump.");
  await expect(p1.card.locator(".tarot img")).toHaveAttribute("src", art);
  await p1.sees(await p1.itemOf(ada, "Lucky"), { type: "awakeningAffinity" });
  await p1.act("awakening.draw", ada);
  await expect(p1.card.locator(".card-name")).toHaveText("The Magician, reversed");
  await expect(p1.card.locator(".prompt")).toHaveText("=Smoke.");
  await undo(gm, imported);
  await gm.sees(tarot, { "system.cards.0.upright": "Jump.", "system.cards.1.reversed": "" });
  await p1.act("awakening.draw", ada, { kind: "turn", card: "cups-2r" });
  await p1.sees(ada, { "system.spread.turn.cards": ["cups-2"] });
  await gm.do(() => game.settings.set("sorceries", "awakeningReversals", false));
  await gm.act("awakening.npc", null, { name: "Priest", knowledge: 5, drawn: true });
  const priest = await gm.run(() => game.actors.getName("Priest").uuid);
  await gm.sees(priest, { "system.card": "pentacles-14", "system.health": { value: 3, max: 3 } });
  await expect(p1.card).not.toContainText("Priest");
  await p1.sees(priest, { limited: true });
  await gm.update(priest, { "system.knowledge": 7 });
  await gm.sees(priest, { "system.health": { value: 4, max: 4 } });
});

test("a spell's card stays face down when it is cast again, and the unplayed don't rest @v14", async ({
  gm,
  p1,
  p2,
}) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await gm.create("Actor", { name: "Spare", type: "awakeningNeonate" });
  await p1.act("awakening.channel", ada, { card: "cups-3", secret: true });
  await p1.act("awakening.cast", ada, { item: await p1.itemOf(ada, "Three of Cups") });
  await expect(p2.card.locator(".card-title")).toHaveText("A spell");
  expect(await p2.card.innerHTML()).not.toMatch(/cups/i);

  await gm.act("awakening.chapterEnd", null);
  await expect(gm.card).toContainText("Ada");
  await expect(gm.card).not.toContainText("Spare");

  await p1.act("awakening.channel", ada, { card: "cups-4" });
  await gm.act("awakening.chapterEnd", null);
  await gm.act("awakening.draw", null, { kind: "checkpoint", card: "cups-4" });
  await p1.act("awakening.cast", ada, { item: await p1.itemOf(ada, "Four of Cups") });
  await expect(p2.card.locator(".card-title")).toHaveText("Four of Cups");
});

test("the readings of a new Neonate go beside their draws @v14", async ({ gm, p1 }) => {
  const cards = ["cups-1", "cups-2", "cups-3"];
  await p1.act("awakening.draw", null, { kind: "past", card: cards[0], card2: cards[1], card3: cards[2] });
  await p1.act("awakening.create", null, { name: "Ada", cards, past: "A flooded house" });
  await expect(await openTable(gm)).toContainText("A flooded house");
});
