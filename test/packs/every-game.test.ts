import { describe, expect, test } from "vitest";
import { foundryLayer, GAMES, installGame, packSources } from "../memory/system.ts";
import { Table } from "../memory/table.ts";

for (const game of GAMES) await installGame(game);

/** Titles, trades and plain words, which are nobody's name. */
const ORDINARY = new Set(
  `The Old Big Little Mr Mrs Miss Mister Dr Doctor Mother Father Sister Brother Aunt Uncle Captain Sergeant Lady Lord
  Widow Man Bailiff Hound Gutter Hired Drowned Night Paper Upstairs Last Tenant Clearance Bridge Court Company`.split(
    /\s+/,
  ),
);

function entriesOf(game: string, kind: string) {
  return [...packSources]
    .filter(([, { pack, documentName }]) => pack.startsWith(`sorceries.${game}-`) && documentName === kind)
    .map(([uuid, { pack, source }]) => ({ uuid, pack: pack.replace(`sorceries.${game}-`, ""), ...source }));
}

const factionsOf = (game: string) => entriesOf(game, "Item").filter(({ type }) => type === "faction");
const nameTablesOf = (game: string) => entriesOf(game, "RollTable").filter(({ name }) => /\bNames\b/.test(name));

test("no name is used by two games", () => {
  const users = new Map<string, Map<string, string>>();
  for (const game of GAMES) {
    const named = [
      ...entriesOf(game, "Actor"),
      ...factionsOf(game),
      ...nameTablesOf(game).flatMap((table) => table.results),
    ];
    for (const { name } of named) {
      for (const word of name.match(/\p{Lu}\p{L}+/gu) ?? []) {
        if (!ORDINARY.has(word)) users.set(word, (users.get(word) ?? new Map()).set(game, name));
      }
    }
  }
  const shared = [...users].filter(([, games]) => games.size > 1);
  expect(shared.map(([word, games]) => `${word}: ${[...games].map((each) => each.join(" ")).join(", ")}`)).toEqual([]);
});

/** Everyday things, which we didn't invent. */
const EVERYDAY = new Set(["crowbar", "handcuffs", "knife", "lockpicks"]);

test("no attack, thing, condition, scene or nickname of ours has its whole name in two games", () => {
  const users = new Map<string, Set<string>>();
  for (const game of GAMES) {
    const actors = entriesOf(game, "Actor");
    const items = [...entriesOf(game, "Item"), ...actors.flatMap((actor) => actor.items ?? [])];
    const named = [
      ...actors,
      ...items,
      ...items.flatMap(({ system }) => system?.carries ?? []),
      ...entriesOf(game, "Scene"),
      ...entriesOf(game, "JournalEntry"),
      ...entriesOf(game, "RollTable").flatMap(({ _id, name, results }) => (/names/i.test(_id + name) ? results : [])),
    ];
    for (const { name } of named) {
      const plain = name.toLowerCase().replaceAll(/^(?:the|an?) |\P{L}/gu, "");
      if (!EVERYDAY.has(plain)) users.set(plain, (users.get(plain) ?? new Set()).add(game));
    }
  }
  const shared = [...users].filter(([, games]) => games.size > 1);
  expect(shared.map(([name, games]) => `${name}: ${[...games].join(", ")}`)).toEqual([]);
});

describe.each(GAMES)("%s", (game) => {
  test("has about twenty foes, each with what it wants, how it fights and when it quits", () => {
    const foes = entriesOf(game, "Actor").filter(({ pack }) => pack === "foes" || pack === "bestiary");
    expect(foes.length).toBeGreaterThanOrEqual(18);
    const lacking = foes.filter(({ system }) => !(system.wants && system.fights && system.quits));
    expect(lacking.map(({ name }) => name)).toEqual([]);
  });

  test("has factions, and a table of names", () => {
    expect(factionsOf(game).length).toBeGreaterThanOrEqual(3);
    expect(Math.max(...nameTablesOf(game).map(({ results }) => results.length))).toBeGreaterThanOrEqual(20);
  });

  test("has two situations, and each loads a handout, a faction and a scene with its tokens' actors", async () => {
    const situations = entriesOf(game, "JournalEntry").filter(({ flags }) => flags?.sorceries?.situation);
    expect(situations.length).toBeGreaterThanOrEqual(2);
    const { world } = new Table();
    for (const { uuid, name, pack } of situations) {
      const parts: string[] = await foundryLayer.partsOfSituation(world, await world.load(uuid));
      const loaded = (entries) => entries.filter((entry) => entry.uuid !== uuid && parts.includes(entry.uuid));
      expect(pack, name).toBe("situations");
      expect(parts, name).toContain(uuid);
      expect(loaded(situations), name).toEqual([]);
      expect(loaded(entriesOf(game, "JournalEntry")), `${name}: its handout`).not.toEqual([]);
      expect(loaded(factionsOf(game)), `${name}: its factions`).not.toEqual([]);

      const tokens = loaded(entriesOf(game, "Scene")).flatMap((scene) => scene.tokens);
      expect(tokens, `${name}: its tokens`).not.toEqual([]);
      const actors = loaded(entriesOf(game, "Actor")).map(({ _id }) => _id);
      expect(actors, name).toEqual(expect.arrayContaining(tokens.map(({ actorId }) => actorId)));
    }
  });
});
