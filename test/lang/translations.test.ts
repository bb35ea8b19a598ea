import { describe, expect, test } from "vitest";
import { leavesOf } from "../../src/engine/index.ts";
import { projectRoot, readText } from "../../tools/shared/files.ts";
import { languagesIn, readStrings } from "../../tools/shared/strings.ts";
import { translationFaults } from "../../tools/shared/translations.ts";

const stringsIn = (language: string) => new Map(leavesOf(readStrings(projectRoot, language)));

test("the manifest lists every language in lang/", () => {
  const { languages } = JSON.parse(readText(projectRoot, "system.json"));
  expect(languages.map(({ lang }) => lang).toSorted()).toEqual(languagesIn(projectRoot));
});

test.each(languagesIn(projectRoot))("%s has every key and no other, with the same placeholders", (language) => {
  expect(translationFaults(stringsIn("en"), stringsIn(language), language)).toEqual([]);
});

describe("the check finds", () => {
  const english = { hit: "{name} takes {count} wounds", hitOne: "{name} takes one wound", miss: "Missed" };
  const faultsOf = (strings: object, language = "de") =>
    translationFaults(new Map(Object.entries(english)), new Map(Object.entries(strings)), language);

  test("a missing key", () => expect(faultsOf({ ...english, miss: "" })).toEqual(["miss is missing"]));
  test("a stale key", () => expect(faultsOf({ ...english, old: "Alt" })).toEqual(["old is not in English"]));
  test("a changed placeholder", () =>
    expect(faultsOf({ ...english, hit: "{nom} {count}" })).toEqual(["hit must have {count} {name}"]));
  test("a singular that leaves its number out, where nought is singular too", () =>
    expect(faultsOf(english, "fr")).toEqual(["hitOne must have {count} {name}"]));
});
