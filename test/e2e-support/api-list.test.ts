import { expect, test } from "vitest";
import { unlistedUses } from "../e2e/table/api-list.ts";

const doc = [
  "Prose may name `game.time`.",
  "`Document` stands for `Actor` and `Item`.",
  "| Names | Versions | Evidence |",
  "|---|---|---|",
  "| `Document#name`, `Document.create` | 13, 14 | 5e item.mjs |",
  "| `game.settings.get`, `Roll#total`  | 13, 14 | 5e settings.mjs, beside `game.tours` |",
  "| `ChatMessage.applyMode`            | 14     | DS base.mjs |",
  "| `game.keybindings`                 | 13, 14 |             |",
].join("\n");

test("a listed name passes, and so does the class or namespace that holds it", () => {
  expect(unlistedUses(["game.settings.get", "game.settings", "Roll#total", "Roll"], 13, doc)).toEqual([]);
});

test("a sibling, a member or a part of a listed name fails", () => {
  const names = ["game.settings.set", "game.settings.get.call", "game.set", "Roll.total"];
  expect(unlistedUses(names, 13, doc)).toEqual(names);
});

test("Document's members count for the kinds that the doc names, and no others", () => {
  const names = ["Actor#name", "Item.create", "Actor#create", "Roll#name"];
  expect(unlistedUses(names, 13, doc)).toEqual(["Actor#create", "Roll#name"]);
});

test("a row counts only for its generations", () => {
  const names = ["ChatMessage.applyMode"];
  expect([13, 14, undefined].map((generation) => unlistedUses(names, generation, doc))).toEqual([names, [], []]);
});

test("prose, evidence and a row without evidence list nothing", () => {
  const names = ["game.time", "game.tours", "game.keybindings"];
  expect(unlistedUses(names, 14, doc)).toEqual(names);
});

test("the real list is read by default", () => {
  expect(unlistedUses(["Hooks:init", "Actor#update", "Actor#invented"], 14)).toEqual(["Actor#invented"]);
});
