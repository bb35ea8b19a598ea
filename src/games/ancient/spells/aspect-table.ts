// A school's aspects, as a table to import and export.
import { type Column, listTable } from "../../../engine";
import { localize } from "../strings";
import { EFFECTS } from "./aspects";

const COLUMNS: readonly Column[] = [
  { name: "aspect", kind: "text", key: true },
  { name: "level", kind: "whole", key: true },
  { name: "text", kind: "text", blank: "" },
  { name: "effect", kind: EFFECTS, labelsOf: (effect) => [localize(`effects.${effect}`)], blank: "none" },
  { name: "amount", kind: "whole", blank: 0 },
];

export const aspectTable = listTable("ancient.aspects", "ancientSchool", "system.rows", () =>
  COLUMNS.map((column) => ({ ...column, headings: [localize(`columns.${column.name}`)] })),
);
