import { messagesToClear, PARTY_STASH } from "../../src/engine/index.ts";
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
