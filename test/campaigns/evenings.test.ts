import { expect, test } from "vitest";
import { GAMES } from "../memory/system.ts";
import { playEvenings } from "./evenings.ts";
import { stageOf } from "./stage.ts";

const EVENINGS = 10;
const SEED = Number(process.env.SEED ?? 1);

test.for(GAMES)("one party plays ten evenings of %s", { timeout: 120_000 }, async (id) => {
  const stage = await stageOf(id);
  const [{ faults, story, reached, world }, tally] = await playEvenings(stage, SEED, EVENINGS);
  expect([...faults], story.join("\n")).toEqual([]);

  const { growth } = stage.games[0];
  const verbs = ["give", "openLoot", "loot", growth && "award", growth?.advances && "spend"].filter(Boolean);
  expect([...reached]).toEqual(expect.arrayContaining(verbs.map((verb) => `core.${verb}`)));
  const titles = world.all("JournalEntry").flatMap(({ pages }) => pages.contents.map(({ name }) => name));
  expect(new Set(titles.filter((name) => name.startsWith("Night"))).size).toBe(EVENINGS);
  expect(Math.min(...Object.values(tally)), JSON.stringify(tally)).toBeGreaterThan(0);
});
