import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkList } from "../../tools/api-list/check.ts";
import { checkPage, PAGE_FILE, writePage } from "../../tools/api-list/page.ts";
import { parseApiList } from "../../tools/api-list/read.ts";
import { readText } from "../../tools/shared/files.ts";

const ROW = { names: "Actor#items, Actor#effects", versions: [13, 14], evidence: "5e actor.mjs" };

function listWith(...rows: object[]) {
  return parseApiList(`
documentStandsFor: Actor
sources:
  5e: { repository: foundryvtt/dnd5e, at: 12e45678, versions: [13, 14] }
  DS: { repository: MetaMorphic-Digital/draw-steel, at: 1.0.0, versions: [14] }
subjects: { Actors: ${JSON.stringify(rows)} }
documentTypes: {}
`);
}

function emptyFolder() {
  const root = mkdtempSync(join(tmpdir(), "api-list-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return root;
}

test("the page shows each row and source", () => {
  const root = emptyFolder();
  const evidence = "5e actor.mjs, item.mjs; issue 12; foundryvtt/dnd5e pull 7 on 14";
  writePage(root, listWith({ ...ROW, note: "With `a | b`.", evidence }));
  const lines = readText(root, PAGE_FILE).split("\n");
  expect(lines).toContain(
    "| `Actor#items`, `Actor#effects` | With `a \\| b`. | 13, 14 | 5e actor.mjs, item.mjs; #12; foundryvtt/dnd5e#7 (v14) |",
  );
  expect(lines).toContain("| 5e | foundryvtt/dnd5e | 12e45678 | 13, 14 |");
});

test("a page that is missing or behind its list fails the check", () => {
  const root = emptyFolder();
  expect(() => checkPage(root, listWith(ROW))).toThrow("Run npm run api-list");
  writePage(root, listWith(ROW));
  checkPage(root, listWith(ROW));
  expect(() => checkPage(root, listWith({ ...ROW, versions: [14] }))).toThrow("Run npm run api-list");
});

test.each([
  [{ names: undefined }, "subjects.Actors.0.names"],
  [{ names: "Actor#items with a parent" }, "is not a name"],
  [{ versions: [] }, "subjects.Actors.0.versions: is empty"],
  [{ versions: [12] }, "subjects.Actors.0.versions"],
  [{ evidence: "" }, "subjects.Actors.0.evidence: is empty"],
  [{ evidence: "Inferred from items" }, 'Actors, Actor#items: "Inferred from items" is neither'],
  [{ evidence: "PF2 actor.ts" }, '"PF2" is not one of the sources'],
  [{ notes: "A misspelt field." }, "subjects.Actors.0.notes"],
])("a row with %j is refused", (change, message) => {
  expect(() => listWith({ ...ROW, ...change })).toThrow(message);
});

const ON_14 = { names: "Actor#token", versions: [13, 14], evidence: "DS actor.mjs" };

test.each([
  ["another source", { evidence: "DS actor.mjs; 5e actor.mjs" }],
  ["an issue about that version", { evidence: "DS actor.mjs; issue 12 on 13" }],
  ["claiming less", { versions: [14] }],
  ["saying that it is unproven", { unproven: "Nothing shows it on v13." }],
])("a version that a row's evidence doesn't cover is refused, and mended by %s", (_how, change) => {
  expect(() => checkList(listWith(ROW, ON_14))).toThrow("nothing shows Actor#token on v13");
  expect(() => checkList(listWith(ROW, { ...ON_14, ...change }))).not.toThrow();
});

test("an issue with no version covers none", () => {
  const row = { ...ON_14, evidence: "DS actor.mjs; issue 12" };
  expect(() => checkList(listWith(ROW, row))).toThrow("nothing shows Actor#token on v13");
});

test("the page gathers what is unproven", () => {
  const root = emptyFolder();
  writePage(root, listWith(ROW, { ...ON_14, unproven: "Nothing shows it on v13." }));
  const [, gaps] = readText(root, PAGE_FILE).split("## What has no evidence");
  expect(gaps).toContain("| `Actor#token` | Nothing shows it on v13. |");
  expect(gaps).not.toContain("Actor#items");
});

test("a name is repeated only with a note, and every source is cited", () => {
  const again = { names: "Actor#effects", versions: [14], evidence: "DS actor.mjs" };
  expect(() => checkList(listWith(ROW, again))).toThrow("Actor#effects is listed already");
  expect(() => checkList(listWith(ROW, { ...again, note: "In order." }))).not.toThrow();
  expect(() => checkList(listWith(ROW))).toThrow("no row cites the source DS");
});
