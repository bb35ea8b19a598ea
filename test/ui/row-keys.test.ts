import { expect, test } from "vitest";
import { carryKeys } from "../../src/ui/sheets/row-keys.ts";

/** Where each row of `after` stood in `before`, or -1 for a new one. */
function origins(before: unknown[], after: unknown[]): number[] {
  const keyed = carryKeys([], before);
  return carryKeys(keyed, after).map(({ key }) => keyed.findIndex((each) => each.key === key));
}

test.each([
  ["a row is added", ["a", "b"], ["a", "b", "a"], [0, 1, -1]],
  ["a row is removed", ["a", "b", "c"], ["b", "c"], [1, 2]],
  ["a row is edited", ["a", "b", "c"], ["a", "x", "c"], [0, 1, 2]],
  ["a row becomes the twin of a later one", ["a", "b"], ["b", "b"], [0, 1]],
  ["rows change places", ["a", "b", "c"], ["c", "a", "b"], [2, 0, 1]],
  ["one goes and another comes", ["a", "b"], ["b", "c"], [1, -1]],
  ["a row with an id moves and is edited", [{ id: "p" }, { id: "q", x: 1 }], [{ id: "q", x: 2 }], [1]],
  ["a row with another id takes a place", [{ id: "p" }], [{ id: "q" }], [-1]],
])("keys stay with their rows when %s", (_change, before, after, expected) => {
  expect(origins(before, after)).toEqual(expected);
});
