import { messagesToClear, PARTY_STASH, readyToEmptyChat, untold } from "../../src/engine/index.ts";
import { mage } from "../e2e/street/cast.ts";
import { expect, type Seat, testsOf } from "../memory/index.ts";

const test = testsOf("street");

const pagesOf = (seat: Seat, id: string) => seat.world.find(`JournalEntry.${id}`)?.pages.contents ?? [];
const read = (seat: Seat, id: string) =>
  pagesOf(seat, id).map(({ _source }) => seat.world.plainText(_source.text.content));
const [OPEN, SECRET] = ["sorceriesRecord0", "sorceriesSecrets"];

async function gift(gm: Seat, giver: Seat, from: string, name: string) {
  return giver.act("core.give", from, {
    item: await gm.createIn(from, "Item", { name, type: "streetGear" }),
    to: PARTY_STASH,
  });
}

test("an evening's page tells what the table saw, and the GMs' page tells the rest", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await gift(gm, p1, ada, "<b>Lamp</b> [[1d6]]");
  await (await gift(gm, p1, ada, "Mistake")).undo();
  p1.setMode("gm");
  await gift(gm, p1, ada, "Poison");
  p1.setMode("self");
  await gift(gm, p1, ada, "Diary");
  await gm.act("core.endEvening", null, { title: "Rain", notes: "It rained.", secrets: "The butler." });

  expect(pagesOf(gm, OPEN).map(({ name }) => name)).toEqual(["Rain"]);
  const [[open], [secret]] = [read(gm, OPEN), read(gm, SECRET)];
  expect(open).toMatch(/It rained\.\s+Given\s+Ada gave <b>Lamp<\/b> \[\[1d6]] to The party's stash$/);
  expect(secret).toMatch(/^The butler\.\s+Given\s+Ada gave Poison to The party's stash$/);
  expect(gm.world.find(`JournalEntry.${SECRET}`).testUserPermission(p1.user, "LIMITED")).toBe(false);
  expect(p1.card.text).not.toContain("butler");
});

test("each deed is told once, and again if its page is undone", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await gift(gm, p1, ada, "Lamp");
  await gm.act("core.endEvening", null);
  await gift(gm, p1, ada, "Rope");
  await (await gm.act("core.endEvening", null)).undo();
  await gm.act("core.endEvening", null);
  expect(pagesOf(gm, OPEN).map(({ name }) => name)).toEqual(["Evening 1", "Evening 2"]);
  expect(read(gm, OPEN).map((text) => text.match(/Lamp|Rope/g))).toEqual([["Lamp"], ["Rope"]]);
  expect(pagesOf(gm, SECRET)).toEqual([]);
  expect(await p1.act("core.endEvening", null)).toBeNull();
});

test("clearing the chat keeps what waits, what is blind and what is untold", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const told = await gift(gm, p1, ada, "Lamp");
  await gm.act("street.oppose", await mage(gm, "Foe"), { targets: [ada] });
  p1.setMode("blind");
  await p1.act("street.save", ada);
  const ending = await gm.act("core.endEvening", null);
  await gift(gm, gm, ada, "Rope");
  expect(messagesToClear(gm.world).map(({ id }) => id)).toEqual([told.id, ending.id]);
});

test("a card that stays keeps those that were built on it, so that its Undo is still whole", async ({ gm, p1 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  const item = await gm.createIn(ada, "Item", { name: "Tonic", type: "streetGear", system: { usedUp: true } });
  await gm.act("core.give", ada, { item, to: bo });
  const use = await gm.act("core.use", bo, { item: gm.itemOf(bo, "Tonic") });
  const save = await p1.act("street.save", ada);
  expect(messagesToClear(gm.world).map(({ id }) => id)).toEqual([save.id]);
  await gm.act("core.endEvening", null);
  expect(messagesToClear(gm.world).map(({ id }) => id)).toContain(use.id);
});

const endEvening = (gm: Seat) => gm.act("core.endEvening", null);
const lastPages = (gm: Seat) => [OPEN, SECRET].map((id) => read(gm, id).at(-1)?.replaceAll(/\s+/g, " "));
const TAKEN_BACK = "Taken back or overruled";

test("the next page says what was undone, once, and to those who were told of it", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const lamp = await gift(gm, p1, ada, "Lamp");
  p1.setMode("gm");
  const poison = await gift(gm, p1, ada, "Poison");
  await endEvening(gm);
  const [first] = read(gm, OPEN);
  await poison.reveal();
  for (const card of [poison, lamp]) await card.undo();
  expect(messagesToClear(gm.world).map(({ id }) => id)).not.toContain(lamp.id);

  await (await endEvening(gm)).undo();
  await endEvening(gm);
  expect(lastPages(gm)).toEqual([
    expect.stringMatching(`\\d ${TAKEN_BACK} Ada gave Lamp to The party's stash$`),
    `${TAKEN_BACK} Ada gave Poison to The party's stash`,
  ]);
  expect(read(gm, OPEN)[0]).toBe(first);
  await endEvening(gm);
  expect([lastPages(gm)[0], read(gm, SECRET).length]).toEqual([expect.not.stringContaining("Ada"), 2]);
});

test("the next page tells an overruled deed as it now stands, unless it reads the same", async ({ gm }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const blow = await gm.act("street.damage", ada, { amount: 99 });
  await endEvening(gm);
  const [fall] = /Ada [^.]*$/.exec(lastPages(gm)[0]!)!;
  const after = async (verdict: number) => {
    await blow.overrule({ verdict });
    await endEvening(gm);
    return lastPages(gm)[0]!.replace(/^.*\d{4} ?/, "");
  };
  expect([await after(98), await after(1), await after(2), await after(99)]).toEqual([
    "",
    `${TAKEN_BACK} ${fall}`,
    "",
    `Who fell ${fall}`,
  ]);
});

test("emptying the chat keeps only what is pending, and the next page still tells all", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const mistake = await gift(gm, p1, ada, "Mistake");
  await endEvening(gm);
  await mistake.undo();
  const empty = async () => gm.world.delete(await readyToEmptyChat(gm.world));
  await gift(gm, p1, ada, "Lamp");
  await empty();
  p1.setMode("gm");
  await gift(gm, p1, ada, "Poison");
  const waiting = await gm.act("street.oppose", await mage(gm, "Foe"), { targets: [ada] });
  await empty();
  expect(gm.cards.map(({ id }) => id)).toEqual([waiting.id]);

  await (await endEvening(gm)).undo();
  await endEvening(gm);
  expect(lastPages(gm)).toEqual([
    expect.stringMatching(`\\d Given Ada gave Lamp to The party's stash ${TAKEN_BACK} Ada gave Mistake to [^.]*stash$`),
    "Given Ada gave Poison to The party's stash",
  ]);
  await endEvening(gm);
  expect(lastPages(gm)[0]).not.toContain("Ada");
});

test("a card that outlives the emptying of the chat is told once, or not at all if it is undone", async ({
  gm,
  p1,
}) => {
  const ada = await mage(gm, "Ada", "Player1");
  await gift(gm, p1, ada, "Lamp");
  const rope = await gift(gm, p1, ada, "Rope");
  await readyToEmptyChat(gm.world);
  await rope.undo();
  await gm.world.delete(await readyToEmptyChat(gm.world));
  await endEvening(gm);
  expect(lastPages(gm)[0]).toMatch(/\d Given Ada gave Lamp to The party's stash$/);
});

test("a pending card that is undone and cleared after the chat was emptied is never told", async ({ gm }) => {
  const targets = [await mage(gm, "Bo", "Player2")];
  const blow = await gm.act("street.maleficence", await mage(gm, "Ada", "Player1"), { targets });
  expect(untold(gm.world)).toHaveLength(1);
  expect(await readyToEmptyChat(gm.world)).toEqual([]);
  await blow.undo();
  await gm.world.delete(messagesToClear(gm.world));
  await endEvening(gm);
  expect(lastPages(gm)[0]).not.toContain("Ada");
});

test("a card that is deleted by itself is never told", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await gift(gm, p1, ada, "Lamp");
  await gm.world.delete(gm.world.all("ChatMessage").slice(-1));
  await gift(gm, p1, ada, "Rope");
  await gm.act("core.endEvening", null);
  expect(read(gm, OPEN).map((text) => text.match(/Lamp|Rope/g))).toEqual([["Rope"]]);
});
