import { expect, test } from "vitest";
import { languagesIn, readStrings } from "../../tools/shared/strings.ts";
import { scratch } from "./scratch.ts";

test("a language is the shared strings and every game's, merged", () => {
  const root = scratch({
    "lang/core/en.json": { TYPES: { Item: { note: "Note" } }, SORCERIES: { undo: "Undo" } },
    "lang/demo/en.json": { TYPES: { Item: { demoSpell: "Spell" } }, SORCERIES: { demo: { name: "Demo" } } },
    "lang/demo/fr.json": { SORCERIES: { demo: { name: "Démo" } } },
  });
  expect(languagesIn(root)).toEqual(["en", "fr"]);
  expect(readStrings(root)).toEqual({
    TYPES: { Item: { note: "Note", demoSpell: "Spell" } },
    SORCERIES: { undo: "Undo", demo: { name: "Demo" } },
  });
  expect(readStrings(root, "fr")).toEqual({ SORCERIES: { demo: { name: "Démo" } } });
});

test.each([
  ["lang/demo/en.json", { a: { b: "Two" } }, "lang/demo/en.json: another folder of lang/ already has a.b."],
  ["lang/demo/en.json", [], "lang/demo/en.json: the file must hold an object."],
  ["lang/demo2/en.json", {}, "lang/demo2: a game's folder is named by its id, which has only the letters a to z."],
  ["lang/en.json", {}, "lang/en.json: strings belong in lang/core/ or lang/<game>/"],
])("refuses %s holding %j", (file, content, reason) => {
  const root = scratch({ "lang/core/en.json": { a: { b: "One" } }, [file]: content });
  expect(() => languagesIn(root).map((language) => readStrings(root, language))).toThrow(reason);
});
