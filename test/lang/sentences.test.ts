// Case, gender and article can't agree across two strings, so none is a piece of another's sentence.
import { expect, test } from "vitest";
import { leavesOf } from "../../src/engine/index.ts";
import { projectRoot } from "../../tools/shared/files.ts";
import { languagesIn, readStrings } from "../../tools/shared/strings.ts";

const keysOf = (language: string, isFaulty: (text: string, key: string) => boolean) =>
  leavesOf(readStrings(projectRoot, language)).flatMap(([key, text]) => (isFaulty(String(text), key) ? key : []));

test("no string is a noun with its article, for another to take in", () => {
  expect(keysOf("en", (text) => /^(?:an?|the) /.test(text))).toEqual([]);
});

test("a type or a save stands apart from the sentence that names it", () => {
  expect(keysOf("en", (text) => /(?<!: |\(|the type )\{(?:type|save)\}/.test(text))).toEqual([
    // This one quotes what a macro asked for.
    "SORCERIES.conditions.noSuchSave",
  ]);
});

test.each(languagesIn(projectRoot))("%s says what a value should have been in a sentence of its own", (language) => {
  expect(keysOf(language, (text, key) => /\.expected/.test(key) && !/^\p{Lu}.*\.$/u.test(text))).toEqual([]);
  expect(keysOf(language, (text) => text.includes("{expected}") && !text.endsWith(". {expected}"))).toEqual([]);
});
