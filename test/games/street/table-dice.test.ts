import { expect, test } from "vitest";
import { formatDice, parseDice } from "../../../src/dice/formula";
import { diceReaching, gapsIn, outOfReach, type Range } from "../../../src/games/street/grimoires/table-dice";

test.each<[string, Range, string]>([
  ["", [1, 4], "1d4"],
  ["", [2, 12], "1d11 + 1"],
  ["1d6", [7, 8], "1d8"],
  ["1d20", [7, 7], "1d20"],
  ["2d6", [8, 12], "2d6"],
  ["2d6", [13, 13], "1d6 + 1d7"],
  ["2d6", [1, 1], "1d6 + 1d7 - 1"],
  ["3d6+2", [21, 22], "2d6 + 1d8 + 2"],
])("ruling: a table on %j that gains the row %j is rolled on %s", (usual, row, grown) => {
  expect(formatDice(diceReaching([row], parseDice(usual)))).toBe(grown);
});

test("totals with no row, and rows with no total, are found", () => {
  const rows: Range[] = [
    [15, 16],
    [3, 6],
    [1, 1],
    [8, 10],
  ];
  expect(gapsIn(rows, parseDice("2d6")!).join(" ")).toBe("2,2 7,7 11,12");
  expect(outOfReach(rows, parseDice("2d6")!).join(" ")).toBe("15,16 1,1");
});
