import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CARDS,
  deal,
  dealingDice,
  isCard,
  isMajor,
  isReversed,
  upright,
} from "../../../src/games/awakening/tarot/cards.ts";
import { pipCard, SUITS } from "../../../tools/build/tarot/faces.ts";
import { writeTarot } from "../../../tools/build/tarot/index.ts";
import { listFiles, projectRoot, readText } from "../../../tools/shared/files.ts";
import { readStrings } from "../../../tools/shared/strings.ts";
import { everyThrow, holds } from "../../support/property.ts";

const words = readStrings(projectRoot).SORCERIES.awakening;

test("the deck has 78 different cards, 22 of them Major", () => {
  expect([new Set(CARDS).size, CARDS.filter(isMajor).length]).toEqual([78, 22]);
  expect(["cups-14r", "cups-15", "major-22", "r", ""].map(isCard)).toEqual([true, false, false, false, false]);
});

test.each([true, false])("every deal is as likely as any other (reversals: %s)", (reversals) => {
  const left = CARDS.slice(20, 25);
  const sides = dealingDice(left.length, 3, reversals).groups.map((group) => group.sides);
  const hands = everyThrow(sides).map((faces) => deal(left, [faces]));
  expect(new Set(hands.map(String)).size).toBe(hands.length);
  expect(hands).toHaveLength(5 * 4 * 3 * (reversals ? 8 : 1));
  expect(hands.flat().some(isReversed)).toBe(reversals);
});

test("a deal takes different cards, and only those that are left", () => {
  holds([fc.subarray(CARDS, { minLength: 3 }), fc.array(fc.nat(), { minLength: 3, maxLength: 3 })], (left, picks) => {
    const faces = dealingDice(left.length, 3, true).groups.map(({ sides }, index) => [1 + (picks[index] % sides)]);
    const dealt = deal(left, faces).map(upright);
    expect(new Set(dealt).size).toBe(3);
    expect(left).toEqual(expect.arrayContaining(dealt));
  });
});

test("each card has a face and two prompts of its own", () => {
  const out = mkdtempSync(join(tmpdir(), "tarot-"));
  writeTarot(out);
  const files = readdirSync(join(out, "tarot"));
  rmSync(out, { recursive: true });
  expect(files.toSorted()).toEqual([...CARDS, "back"].map((card) => `${card}.svg`).toSorted());
  expect(new Set(CARDS.flatMap((card) => [words.upright[card], words.reversed[card]]).filter(Boolean)).size).toBe(156);
});

test("a pip card shows as many pips as its rank", () => {
  for (const suit of Object.values(SUITS)) {
    for (let rank = 1; rank <= 10; rank++) expect(pipCard(suit, rank).match(/href="#pip"/g)).toHaveLength(rank);
  }
});

test("every string that the game's code names is in lang/", () => {
  const source = listFiles(projectRoot, "src/games/awakening")
    .map((file) => readText(projectRoot, file))
    .join("");
  const keys = (pattern: RegExp, prefix: string) => [...source.matchAll(pattern)].map(([, key]) => prefix + key);
  const named = [
    ...keys(/\blocalize\(\s*"([\w.]+)"/g, ""),
    ...keys(/\brefuse\(\s*"(\w+)"/g, "refusals."),
    ...keys(/\b(?:text|toggle|select)Field\(\s*"(\w+)"/g, "fields."),
    ...keys(/\b(?:label|hint): "([\w.]+)"/g, ""),
  ];
  expect(named.length).toBeGreaterThan(100);
  expect(
    named.filter((key) => typeof key.split(".").reduce((table, part) => table?.[part], words) !== "string"),
  ).toEqual([]);
});
