// The applier plays in one language, and everyone then reads its cards in another.
import { afterEach, expect, test } from "vitest";
import { PARTY_STASH, useLanguage } from "../../src/engine/index.ts";
import { Luck } from "../campaigns/luck.ts";
import { play } from "../campaigns/play.ts";
import { stageOf } from "../campaigns/stage.ts";
import { mage } from "../e2e/street/cast.ts";
import { GAMES, installGame, language } from "../memory/system.ts";
import { Table } from "../memory/table.ts";

const CAMPAIGNS = Number(process.env.CAMPAIGNS ?? 4);
const MOVES = 60;

/** English with each word marked, so that any piece of it can be told from the reader's. */
const foreign = {
  ...language,
  format(key: string, values: Record<string, string> = {}) {
    const holes = Object.fromEntries(Object.keys(values).map((name, place) => [name, `\0${place}\0`]));
    const marked = language.format(key, holes).replaceAll(/[a-z]{2,}/g, "$&ñ");
    return marked.replaceAll(/\0(\d+)\0/g, (_hole, place) => String(Object.values(values)[place]));
  },
};

afterEach(() => useLanguage(() => language));

function textsIn(data: unknown): string[] {
  if (typeof data === "string") return data.includes("ñ") ? [data] : [];
  return typeof data === "object" && data ? Object.values(data).flatMap(textsIn) : [];
}

/** What a card has written on a document, such as a new condition's name, is that document's own from then on. */
function wordsOfDocuments({ world, records }): string[] {
  const steps = [...records.values()].flatMap((record) => record.steps);
  const changes = steps.map((step) => step.changes);
  const documents = ["Actor", "Item", "Scene"].flatMap((kind) => world.all(kind)).map(({ _source }) => _source);
  // Only their rows still have the token's name of those whose making was undone.
  const unmade = steps.filter(({ actor }) => actor && !world.find(actor)).map(({ name }) => name);
  return [...new Set(textsIn([changes, documents, unmade]))].toSorted((a, b) => b.length - a.length);
}

test.each(GAMES)("no card of %s shows a word of the applier's language", { timeout: 300_000 }, async (game) => {
  const stage = await stageOf(game);
  const found = new Map<string, string>();
  for (let seed = 1; seed <= CAMPAIGNS; seed++) {
    useLanguage(() => foreign);
    const moves = Array.from({ length: MOVES }, (_, place) => new Luck(seed).about(String(place)).seed);
    const campaign = await play(stage, { seed, moves }, "claims");
    useLanguage(() => language);
    const own = wordsOfDocuments(campaign);
    for (const card of campaign.gm.cards) {
      const text = own.reduce((rest, words) => rest.replaceAll(words, ""), card.text);
      const [stray] = /.{0,50}ñ.{0,50}/s.exec(text) ?? [];
      if (stray) found.set(card.record.steps[0].action, stray.replaceAll(/\s+/g, " "));
    }
  }
  expect(Object.fromEntries(found)).toEqual({});
});

test("the applier's refusal reaches a player in their own language", async () => {
  await installGame("street");
  const table = new Table();
  const ada = await mage(table.gm, "Ada", "Player1");
  const card = await table.p1.act("street.save", ada);
  const deliver = table.deliver.bind(table);
  table.deliver = async (...order) => {
    useLanguage(() => foreign);
    return deliver(...order).finally(() => useLanguage(() => language));
  };
  await table.p2.cardFor(card).undo();
  expect(table.p2.notices).toEqual(["Only the person who acted, or a GM, can undo that."]);
});

test("a user's name for something stays as it is, though one of our strings reads the same", async () => {
  await installGame("street");
  const { gm, p1 } = new Table();
  const ada = await mage(gm, "Ada", "Player1");
  const item = await gm.createIn(ada, "Item", { name: "The party's stash", type: "streetGear" });
  const card = await p1.act("core.give", ada, { item, to: PARTY_STASH });
  useLanguage(() => foreign);
  expect(card.view.title).toBe("The party's stash");
});
