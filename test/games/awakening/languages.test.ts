// One table, several languages, and compendia that someone has renamed.
import { afterEach, expect } from "vitest";
import { useLanguage } from "../../../src/engine/index.ts";
import { labelOf } from "../../../src/games/awakening/chronicle/draws.ts";
import { CARDS } from "../../../src/games/awakening/tarot/cards.ts";
import { cardFace, usualEntry } from "../../../src/games/awakening/tarot/faces.ts";
import { oldName } from "../../../src/games/awakening/tarot/old-names.ts";
import { testsOf } from "../../memory/index.ts";
import { language, packSources } from "../../memory/system.ts";
import { drawsOn, neonate } from "./support.ts";

const test = testsOf("awakening");

const GERMAN = {
  "majors.0": "Der Narr",
  "majors.1": "Der Magier",
  "upright.major-1": "Alles liegt bereit.",
  "actions.channel.name": "Kanalisieren",
};

function readInGerman() {
  const format = (key: string, values) =>
    GERMAN[key.replace("SORCERIES.awakening.", "")] ?? language.format(key, values);
  useLanguage(() => ({ ...language, format }));
}

afterEach(() => useLanguage(() => language));

test("a table's own deck leaves to each reader whatever it hasn't written", async ({ gm }) => {
  const cards = [{ name: "Le Mat" }];
  const deck = await gm.createIn(null, "Item", { name: "Deck", type: "awakeningTarot", system: { cards } });
  expect(gm.read(deck, "system.cards").flatMap(({ name }) => name || [])).toEqual(["Le Mat"]);
  readInGerman();
  expect(cardFace(gm.world, "major-0").name).toBe("Le Mat");
  expect(cardFace(gm.world, "major-1")).toMatchObject({ name: "Der Magier", prompt: "Alles liegt bereit." });
});

test("the English names that version 0.1.0 filled in are not a table's own", async ({ gm }) => {
  const cards = CARDS.map((card) => ({ name: usualEntry(card).name }));
  expect(CARDS.map(oldName)).toEqual(cards.map(({ name }) => name));
  await gm.createIn(null, "Item", { name: "Deck", type: "awakeningTarot", system: { cards } });
  readInGerman();
  expect(cardFace(gm.world, "major-0").name).toBe("Der Narr");
});

test("a draw on the table, and a spell that nobody has named, read in each player's language", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  await p1.act("awakening.channel", ada, { card: "major-0" });
  await p1.act("awakening.cast", ada, { item: p1.itemOf(ada, "The Fool") });
  await p1.act("awakening.draw", null, { card: "cups-2", label: "Who knocks?" });
  readInGerman();
  expect(drawsOn(p1).map(labelOf)).toEqual(["Ada: Kanalisieren", "Who knocks?"]);
  expect(p1.cards[1].text).toContain("Der Narr");
  expect(p1.cards[1].text).not.toContain("Fool");
});

test("a quick NPC is whole though every compendium entry has another name", async ({ gm }) => {
  const names = new Map([...packSources.values()].map(({ source }) => [source, source.name]));
  try {
    for (const source of names.keys()) source.name = `Neu ${source._id}`;
    await gm.act("awakening.quickNpc", null, { rank: "dangerous" });
    const [{ name, items }] = gm.world.all("Actor");
    const table = await gm.world.load("Compendium.sorceries.awakening-tables.RollTable.tbNamesOnTheRoad");
    expect(table._source.results.map((row) => row.name)).toContain(name);
    expect(items.contents[0].name).toMatch(/^Neu /);
  } finally {
    for (const [source, name] of names) source.name = name;
  }
});
