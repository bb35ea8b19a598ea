// What a GM can import into a school.
import type { Column } from "../../core/importer/columns";
import { listTable } from "../../core/importer/table";
import { EFFECTS } from "./rules/spells";
import { say } from "./words";

const COLUMNS: readonly Column[] = [
  { name: "aspect", kind: "text", key: true },
  { name: "level", kind: "whole", key: true },
  { name: "text", kind: "text", blank: "" },
  { name: "effect", kind: EFFECTS, labelsOf: (effect) => [say(`effects.${effect}`)], blank: "none" },
  { name: "amount", kind: "whole", blank: 0 },
];

export const aspects = listTable("ancient.aspects", "ancientSchool", "system.rows", () =>
  COLUMNS.map((column) => ({ ...column, headings: [say(`columns.${column.name}`)] })),
);
