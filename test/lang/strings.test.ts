import { expect, test } from "vitest";
import { listFiles, projectRoot, readText } from "../../tools/shared/files.ts";
import { gamesIn } from "../../tools/shared/games.ts";
import { readStrings } from "../../tools/shared/strings.ts";

const lang = readStrings(projectRoot);
const has = (key: string) => typeof key.split(".").reduce((table, part) => table?.[part], lang) === "string";
const found = (folder: string, pattern: RegExp) =>
  listFiles(projectRoot, folder).flatMap((file) =>
    [...readText(projectRoot, file).matchAll(pattern)].map(([, key]) => key!),
  );

test("every string that the code or a template names is in lang/", () => {
  const keys = [
    ...["engine", "foundry", "ui"]
      .flatMap((layer) => found(`src/${layer}`, /(?<![.\w])(?:localize|refuse)\(\s*"([\w.]+)"/g))
      .concat(found("src/games", /\b(?:localize|refuse)Shared\(\s*"([\w.]+)"/g))
      .map((key) => `SORCERIES.${key}`),
    ...found("templates", /["'](SORCERIES\.[\w.]*\w)["']/g),
  ];
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter((key) => !has(key))).toEqual([]);
});

// How each of a game's own functions names a string: the pattern of a call, and the table that it reads.
const CALLS = {
  "": /(?<![.\w])localize\(\s*"([\w.]+)"/g,
  "refusals.": /\brefuse\(\s*"([\w.]+)"/g,
  "warnings.": /\bwarnIf\((?:[^()[,]|\[[^\]]*\]|\((?:[^()]|\([^()]*\))*\))+,\s*"([\w.]+)"/g,
};

test.each(gamesIn(projectRoot, "src/games"))("every string that %s names is in lang/", (game) => {
  for (const [table, call] of Object.entries(CALLS)) {
    const keys = found(`src/games/${game}`, call).map((key) => `SORCERIES.${game}.${table}${key}`);
    expect(keys).not.toEqual([]);
    expect(keys.filter((key) => !has(key))).toEqual([]);
  }
});

test("every action button has a name", () => {
  const keys = found("templates", /core\.act game="(\w+" verb="\w+)"/g).map(
    (each) => `SORCERIES.${each.replace('" verb="', ".actions.")}.name`,
  );
  expect(keys.length).toBeGreaterThan(40);
  expect(keys.filter((key) => !has(key))).toEqual([]);
});

test("every type has a name", () => {
  const { documentTypes } = JSON.parse(readText(projectRoot, "system.json"));
  const keys = Object.entries(documentTypes).flatMap(([kind, types]) =>
    Object.keys(types).map((type) => `TYPES.${kind}.${type}`),
  );
  expect(keys.filter((key) => !has(key))).toEqual([]);
});
