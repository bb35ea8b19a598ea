import { afterEach, expect, test } from "vitest";
import {
  askOverrule,
  byLabel,
  byName,
  firstSentences,
  localize,
  overrulableSteps,
  useLanguage,
} from "../../src/engine/index.ts";
import { Luck } from "../campaigns/luck.ts";
import { play } from "../campaigns/play.ts";
import { stageOf } from "../campaigns/stage.ts";
import { GAMES, language } from "../memory/system.ts";

const CAMPAIGNS = Number(process.env.CAMPAIGNS ?? 3);

afterEach(() => useLanguage(() => language));

test.each(GAMES)("Overrule names each outcome of %s in words", { timeout: 300_000 }, async (game) => {
  const stage = await stageOf(game);
  const [raw, named] = [new Set<string>(), new Set<string>()];
  for (let seed = 1; seed <= CAMPAIGNS; seed++) {
    const moves = Array.from({ length: 60 }, (_, place) => new Luck(seed).about(String(place)).seed);
    const { gm } = await play(stage, { seed, moves }, "claims");
    for (const { id, record } of gm.cards.filter((card) => overrulableSteps(card.record).length > 0)) {
      const showDialog = async ({ fields }) => {
        for (const step of overrulableSteps(record)) {
          const { options = [], label } = fields({ step }).find(({ name }) => name === "verdict") ?? {};
          if (label) named.add(label);
          for (const each of options)
            if (each.label === each.value) raw.add(`${record.steps[step].action}: ${each.value}`);
        }
        return null;
      };
      await askOverrule({ world: gm.world, user: gm.user, screen: gm.screen, showDialog } as any, id, record);
    }
  }
  expect(named.size).toBeGreaterThan(0);
  expect([...raw]).toEqual([]);
});

test("a summary ends where a sentence does", () => {
  const text = "A door opens. It stays open for 1.5 hours. Then it is a wall.";
  expect(firstSentences(text, 50)).toBe("A door opens. It stays open for 1.5 hours.");
  expect(firstSentences(text, 5)).toBe("A door opens.");
  expect(firstSentences(text, 100)).toBe(text);
});

test("fractions and the order of names follow the reader's language", () => {
  useLanguage(() => ({ ...language, lang: "es" }));
  expect(localize("targets.distance", { distance: 1.5, units: "m" })).toBe("1,5 m");
  expect([{ name: "Ñu" }, { name: "Nz" }].toSorted(byName)).toEqual([{ name: "Nz" }, { name: "Ñu" }]);
  expect(byLabel({ label: "Ñu" }, { label: "Nz" })).toBeGreaterThan(0);
});
