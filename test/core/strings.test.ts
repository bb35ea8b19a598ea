import { expect, test } from "vitest";
import { listFiles, projectRoot, readText } from "../../tools/shared/files.ts";

const lang = JSON.parse(readText(projectRoot, "lang/en.json"));
const has = (key: string) => typeof key.split(".").reduce((table, part) => table?.[part], lang) === "string";
const found = (folder: string, pattern: RegExp) =>
  listFiles(projectRoot, folder).flatMap((file) =>
    [...readText(projectRoot, file).matchAll(pattern)].map(([, key]) => key!),
  );

test("every string that the code or a template names is in lang/", () => {
  const keys = [
    ...found("src", /\b(?:t|refuse)\(\s*"([\w.]+)"/g).map((key) => `SORCERIES.${key}`),
    ...found("templates", /["'](SORCERIES\.[\w.]*\w)["']/g),
  ];
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter((key) => !has(key))).toEqual([]);
});

test("every type has a name", () => {
  const { documentTypes } = JSON.parse(readText(projectRoot, "system.json"));
  const keys = Object.entries(documentTypes).flatMap(([kind, types]) =>
    Object.keys(types).map((type) => `TYPES.${kind}.${type}`),
  );
  expect(keys.filter((key) => !has(key))).toEqual([]);
});
