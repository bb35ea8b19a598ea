import { expect, test } from "vitest";
import { parseApiList } from "../../tools/api-list/read.ts";
import { unlistedUses } from "../e2e/table/api-list.ts";

const list = parseApiList(`
documentStandsFor: Actor, Item
sources:
  5e: { repository: foundryvtt/dnd5e, at: 5.3.3, versions: [13, 14] }
subjects:
  Documents:
    - names: Document#name, Document.create
      versions: [13, 14]
      evidence: 5e item.mjs
    - names: game.settings.get, Roll#total
      note: Beside \`game.tours\`.
      versions: [13, 14]
      evidence: 5e game.time
documentTypes:
  ChatMessage:
    - names: ChatMessage.applyMode
      versions: [14]
      evidence: 5e base.mjs
`);

test("a listed name passes, and so does the class or namespace that holds it", () => {
  expect(unlistedUses(["game.settings.get", "game.settings", "Roll#total", "Roll"], 13, list)).toEqual([]);
});

test("a sibling, a member or a part of a listed name fails", () => {
  const names = ["game.settings.set", "game.settings.get.call", "game.set", "Roll.total"];
  expect(unlistedUses(names, 13, list)).toEqual(names);
});

test("Document's members count for the kinds that the list names, and no others", () => {
  const names = ["Actor#name", "Item.create", "Actor#create", "Roll#name"];
  expect(unlistedUses(names, 13, list)).toEqual(["Actor#create", "Roll#name"]);
});

test("a row counts only for its generations", () => {
  const names = ["ChatMessage.applyMode"];
  expect([13, 14, undefined].map((generation) => unlistedUses(names, generation, list))).toEqual([names, [], []]);
});

test("notes and evidence list nothing", () => {
  const names = ["game.time", "game.tours"];
  expect(unlistedUses(names, 14, list)).toEqual(names);
});

test("the real list is read by default", () => {
  expect(unlistedUses(["Hooks:init", "Actor#update", "Actor#invented"], 14)).toEqual(["Actor#invented"]);
});
