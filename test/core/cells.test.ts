import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { type Column, readTable, TableFault, writeTable } from "../../src/core/importer/cells";
import { between, holds } from "../support/property";

const COLUMNS: Column[] = [
  { name: "name", kind: "text", key: true },
  { name: "nextAction", kind: "whole", blank: 0, min: -9 },
  { name: "notes", kind: "text", blank: "" },
  { name: "kind", kind: ["edged", "smallArms"], blank: "edged" },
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
