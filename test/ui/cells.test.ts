import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { type Column, compareRows, type TableRow } from "../../src/engine";
import { readTable, TableFault, writeTable } from "../../src/ui/importer/cells";
import { between, holds } from "../support/property";

const COLUMNS: Column[] = [
  { name: "name", kind: "text", key: true },
  { name: "nextAction", headings: ["Next action, flat"], kind: "whole", blank: 0, min: -9 },
  { name: "notes", kind: "text", blank: "" },
  {
    name: "kind",
    kind: ["edged", "smallArms"],
    labelsOf: (word) => [word === "edged" ? "Blade" : "Gun"],
    blank: "edged",
  },
  { name: "lethal", kind: "yesNo", blank: false },
];
const HEADER = "name,nextAction,notes,kind,lethal";
const CLEAN = `${HEADER}\nKnife,2,"Short, sharp;\nquiet",edged,yes\nPistol,-1,,smallArms,no\n`;
const ROWS = [
  { name: "Knife", nextAction: 2, notes: "Short, sharp;\nquiet", kind: "edged", lethal: true },
  { name: "Pistol", nextAction: -1, notes: "", kind: "smallArms", lethal: false },
];
const withDelimiter = (delimiter: string) => Papa.unparse(Papa.parse(CLEAN).data, { delimiter });

function faultIn(text: string) {
  try {
    return readTable(text, COLUMNS);
  } catch (error) {
    return error instanceof TableFault ? { reason: error.reason, ...error.values } : error;
  }
}

test.each(
  Object.entries({
    clean: CLEAN,
    semicolons: withDelimiter(";"),
    tabs: withDelimiter("\t"),
    "a byte-order mark": `\uFEFF${CLEAN}`,
    "Windows line ends": CLEAN.replaceAll("\n", "\r\n"),
    "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
    "other case and spaces in headers": CLEAN.replace(HEADER, " NAME ,Next Action,notes:,Kind,Lethal?"),
    "blank rows": `\n${CLEAN.replace("Pistol", "\n,,,,\nPistol")}\n\n`,
    "a title above the header": `Weapons; by name, and kind\nName\n\n${CLEAN}`,
    "a title with quotation marks": `"Sharp" things\n${CLEAN}`,
    "Excel's separator line": `sep=;\n${withDelimiter(";")}`,
    "a code fence": `\`\`\`csv\n${CLEAN}\`\`\``,
    "the header again": CLEAN.replace("Pistol", `${HEADER}\nPistol`),
    "empty columns at the side": CLEAN.replace(HEADER, `${HEADER},,`).replace("yes", "yes,,"),
    "spaces around quoted cells": CLEAN.replace(',"Short', ', "Short').replace('quiet",', 'quiet" , '),
    "the sheet's own words": CLEAN.replace("nextAction", '"Next action, flat"')
      .replace("edged", "Blade")
      .replace("smallArms", "gun"),
    "a heading with a comma, unquoted": CLEAN.replace("nextAction", "Next action, flat"),
    "a line under the header": CLEAN.replace(HEADER, `${HEADER}\n------,---,---,---,---`),
    "full-width digits and letters": CLEAN.replace(",2,", ",２,").replace("yes", "ｙｅｓ"),
    "ticks and dashes": CLEAN.replace("yes", "✓").replace(",no\n", ",—\n").replace("edged", "—").replace("-1", "–1"),
    "a Markdown table among prose": `Here they are:\n\n| **Name** | Next action | Notes | Kind | Lethal |\n|:--|--:|------|:-:|---|\n| **Knife** | 2 | Short, sharp;<br>quiet | edged | yes |\n| Pistol | -1 | | smallArms | no |\n\nEnjoy!`,
    "a Markdown table with no outer bars": `${HEADER.replaceAll(",", " | ")}\n--- | --- | --- | --- | ---\nKnife | 2 | Short, sharp;<br/>quiet | edged | yes\nPistol | -1 | | smallArms | no`,
    "cells as a spreadsheet shows them": CLEAN.replace(",2,", ",2.0,")
      .replace("-1", "−1")
      .replace("smallArms", "Small arms")
      .replace("yes", "TRUE"),
  }),
)("%s", (_form, text) => {
  expect(readTable(text, COLUMNS)).toEqual({ rows: ROWS, ignored: [] });
});

test.each(
  [
    ["notes\nSharp", { reason: "noHeader", names: "name" }],
    ["name,Name\na,b", { reason: "twice", row: 1 }],
    ["name\n\n", { reason: "empty" }],
    ["name,notes\nKnife,short, sharp", { reason: "stray", row: 2, cell: "sharp" }],
    ["name,notes,\nKnife,short,sharp", { reason: "stray", row: 2, cell: "sharp" }],
    ['name,notes\nAxe,\nKnife,"short\nPistol,loud', { reason: "quotes", row: 3 }],
    ["Title\nname\nKnife\n\n knife", { reason: "repeated", row: 5, earlier: 3 }],
    ["name,notes\n,Sharp", { reason: "blank", row: 2, column: "name" }],
    ["name;nextAction\nKnife;2,5", { reason: "whole", row: 2, cell: "2,5" }],
    ["name;nextAction\nKnife;1.000", { reason: "whole" }],
    ["name;nextAction\nKnife;-10", { reason: "whole", min: -9 }],
    ["name,nextAction\nKnife,2\nTotal,2", { reason: "total", row: 3 }],
    ["name,kind\nKnife,blunt", { reason: "word", words: "edged, smallArms" }],
    ["name,nextAction\nKnife,2\n,3", { reason: "blank", row: 3 }],
    ["name,kind\nKnife,?", { reason: "word" }],
    ["name\nGr\uFFFDn", { reason: "encoding" }],
    [`name\n${Array.from({ length: 5001 }, (_, index) => index).join("\n")}`, { reason: "tooLong" }],
    ["é".repeat(2_500_001), { reason: "tooLarge" }],
  ].map(([text, fault]) => ({ text, fault })),
)("refuses: $fault", ({ text, fault }) => {
  expect(faultIn(text)).toMatchObject(fault);
});

test("an export reads back the same, and holds no formula", () => {
  const text = fc.string({ unit: fc.constantFrom(..."=+-@'\",; \ta1é\n".split("")) }).map((each) => each.trim());
  const row = fc.record({
    name: text,
    nextAction: between(-9, 999),
    notes: text,
    kind: fc.constant("edged"),
    lethal: fc.boolean(),
  });
  holds([fc.array(row, { minLength: 1, maxLength: 4 })], (drawn) => {
    const rows = drawn.map((each, index) => ({ ...each, name: `${each.name}${index}` }));
    const csv = writeTable(rows, COLUMNS);
    expect(readTable(csv, COLUMNS).rows).toEqual(rows);
    expect(
      Papa.parse<string[]>(csv, { delimiter: "," })
        .data.flat()
        .filter((cell) => /^[=+\-@\t]/.test(cell) && !/^-\d+$/.test(cell)),
    ).toEqual([]);
  });
});

test.each([
  ['name\tnotes\nDoor\t"Open up," you say', '"Open up," you say'],
  ['name\tnotes\nDoor\t"Open up," you say, "now"', '"Open up," you say, "now"'],
  ['name\tnotes\nDoor\t"Tis open', '"Tis open'],
  ['name,notes\nDoor,"Open up," you say', '"Open up," you say'],
  ['name\tnotes\nDoor\t"""Open up,""\nyou say"', '"Open up,"\nyou say'],
  ['| name | notes |\n|-|-|\n| Door | "Open" \\| shut |', '"Open" | shut'],
  ['name,notes\nDoor,"Above\n---\n```\nbelow"', "Above\n---\n```\nbelow"],
])("%j keeps its text", (text, notes) => {
  expect(readTable(text, COLUMNS).rows).toEqual([{ name: "Door", notes }]);
});

test("a Markdown table can have one column", () => {
  expect(readTable("| Name |\n| ------ |\n| Fire, ice |", COLUMNS).rows).toEqual([{ name: "Fire, ice" }]);
});

test("whatever a sheet allows is unchanged by export and import, in any order", () => {
  const row = fc.record({
    name: fc.constantFrom("", "Knife", "knife", " Knife ", "Total", "e\u0301", "---", "```", "name"),
    nextAction: between(0, 2),
    notes: fc.constantFrom("", " a ", "a\r\n\r\nb", '"a," b', "|"),
    kind: fc.constant("edged"),
    lethal: fc.boolean(),
  });
  holds([fc.array(row, { minLength: 1, maxLength: 6 })], (stored) => {
    const { rows } = readTable(writeTable(stored.toReversed(), COLUMNS), COLUMNS, stored);
    expect(rows).toHaveLength(stored.length);
    expect(compareRows(COLUMNS, stored, rows)).toEqual([]);
  });
});

test("of two rows with one name, the one that was edited is changed", () => {
  const stored = [1, 2].map((nextAction) => ({ ...ROWS[0]!, nextAction }));
  const { rows } = readTable("name,nextAction\nKnife,5\nKnife,1", COLUMNS, stored);
  expect(compareRows(COLUMNS, stored, rows)).toEqual([{ at: 1, row: { ...ROWS[0], nextAction: 5 } }]);
});

const ROLLED: Column[] = [
  { name: "roll", kind: "range", key: "spare", blank: "" },
  { name: "name", kind: "text", key: true, blank: "" },
  { name: "dice", kind: "dice", blank: "" },
];
const RESULTS: TableRow[] = [
  { roll: "2–6", name: "", dice: "2D6−1" },
  { roll: "7", name: "Ants", dice: "" },
];

test.each([
  ["roll,dice\n2-6,2d6 - 1\n7,None", []],
  ["roll,name\n,Ants", []],
  ["Roll (2d6),name\n2 to 6,Bees", [{ at: 0, row: { ...RESULTS[0], name: "Bees" } }]],
  [
    "roll,name\n7,Bees\n8—00,Ants",
    [{ row: { roll: "7", name: "Bees", dice: "" } }, { at: 1, row: { ...RESULTS[1], roll: "8–100" } }],
  ],
  ["name,dice\nBees,2d6−1", [{ row: { roll: "", name: "Bees", dice: "2d6-1" } }]],
])("a rolled row is found by its name, or else by its roll: %j", (text, edits) => {
  expect(compareRows(ROLLED, RESULTS, readTable(text, ROLLED, RESULTS).rows)).toEqual(edits);
});

test("a rolled table carries its dice, and refuses a range that has become a date", () => {
  expect(readTable(writeTable(RESULTS, ROLLED, "2d6 + 1"), ROLLED).dice).toBe("2d6 + 1");
  expect(() => readTable("roll,name\n06-Feb,Ants", ROLLED)).toThrow(/^range/);
  expect(() => readTable("roll,name,dice\n,,1d6", ROLLED)).toThrow(/^blank/);
});
