// What version 0.1.0 left wrong in a world is put right once, and whatever a GM set is kept.
import { cardsLeft, DECK, TOP } from "../awakening/cast.ts";
import { expect, test } from "../table/index.ts";
import { named, savedWorld } from "../../support/saved-worlds.ts";

const setUp = ({ displayName, displayBars, sight }) => [displayName, displayBars, sight.enabled];

test("tokens get vision, names and bars, except where the GM had set them @host", async ({ ownWorld }) => {
  const world = savedWorld();
  const { actors, scenes } = world.collections;
  const noor = named(actors, "Noor Haddock");
  const another = (name: string, token: object) => {
    const copy = { ...structuredClone(noor), _id: name.padEnd(16, "0"), name };
    actors.push({ ...copy, prototypeToken: { ...copy.prototypeToken, ...token } });
    return copy._id;
  };
  const place = (actorId: string, token: object = {}) =>
    scenes[0].tokens.push({
      ...noor.prototypeToken,
      _id: `token${scenes[0].tokens.length}`.padEnd(16, "0"),
      actorId,
      ...token,
    });
  place(noor._id);
  place(noor._id, { displayBars: 50 });
  place(another("Seer", { displayName: 50, sight: { enabled: true, range: 30 } }));
  another("Sightless", { sight: { enabled: false, range: 30 } });
  noor.effects.push({ _id: "blindEffect00000", name: "Blind", statuses: ["blind"] });
  actors.push({
    _id: "sleeper000000000",
    name: "Sleeper",
    type: "streetNpc",
    prototypeToken: structuredClone(named(actors, "Doorstep Thug").prototypeToken),
    effects: [{ _id: "sleepEffect00000", name: "Unconscious", statuses: ["unconscious"] }],
  });

  const { table, saved } = await ownWorld({ world });
  const gm = await table.join("Gamemaster");
  await expect(gm.card).toContainText("Tokens now show their names and bars");
  await gm.sees(`Actor.${noor._id}`, { statuses: ["blinded"] });
  await gm.sees("Actor.sleeper000000000", { statuses: ["senseless"] });
  await gm.update(`Actor.${noor._id}`, { "prototypeToken.displayBars": 0 });
  await gm.reload();
  await gm.act("street.save", `Actor.${noor._id}`);

  const after = await saved();
  expect(
    Object.fromEntries(after.collections.actors.map((actor) => [actor.name, setUp(actor.prototypeToken)])),
  ).toEqual({
    "Noor Haddock": [30, 0, true],
    "Doorstep Thug": [20, 20, false],
    Sleeper: [20, 20, false],
    Seer: [50, 40, true],
    Sightless: [30, 40, false],
  });
  expect(after.collections.scenes[0].tokens.map(setUp)).toEqual([
    [20, 20, false],
    [20, 20, false],
    [30, 40, true],
    [30, 50, true],
    [50, 40, true],
  ]);
  expect(after.packs["world.rogues"].documents[0].prototypeToken.displayBars).toBeGreaterThan(0);
  expect(after.collections.messages).toHaveLength(world.collections.messages.length + 2);
});

for (const size of [78, 156]) {
  test(`a deck of ${size} whose cards lost their ids is made whole, with the GM's art and additions @host ${size > 78 ? "" : "@v14"}`, async ({
    ownWorld,
  }) => {
    const world = savedWorld("format-1-awakening.json");
    const [deck] = world.collections.cards;
    const strays = deck.cards.map((card, index) => ({
      ...structuredClone(card),
      _id: `stray${index}x`.padEnd(16, "0"),
      drawn: false,
    }));
    strays[3].faces[0].img = "icons/svg/own-empress.svg";
    deck.cards[4].description = "<p>The landlord.</p>";
    const joker = { ...strays[0], _id: "joker00000000000", name: "Joker", suit: "none" };
    deck.cards = [...strays, joker, ...(size > 78 ? deck.cards : [])];

    const { table } = await ownWorld({ world });
    const gm = await table.join("Gamemaster");
    await expect(gm.card).toContainText("The tarot deck");
    await gm.sees(DECK, { "cards.size": 79 });
    await gm.sees(`${DECK}.Card.awakeningCard003`, { img: "icons/svg/own-empress.svg" });
    if (size > 78) await gm.sees(`${DECK}.Card.awakeningCard004`, { description: "<p>The landlord.</p>" });
    // Two cards are out in this world, one of them an old Checkpoint, and the Joker is never drawn.
    expect(await cardsLeft(gm)).toBe(77);
    await gm.willRoll(TOP);
    await gm.act("awakening.draw", null);
    expect(await cardsLeft(gm)).toBe(76);

    // Undoing the Chapter End that added the second 78 would leave no cards at all.
    await gm.do(() => game.cards.contents[0].deleteEmbeddedDocuments("Card", [], { deleteAll: true }));
    await gm.act("awakening.draw", null);
    expect(await cardsLeft(gm)).toBe(74);
  });
}
