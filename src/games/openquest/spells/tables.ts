// The cost tables' columns, for their sheet and for the importer.
import { type Column, listTable, MAX_WHOLE } from "../../../engine";
import { UNITS } from "../durations";
import { localize } from "../strings";
import { DIALS, METHODS } from "./build";
import { SPELLS } from "./kinds";

export const TABLES = [...DIALS, "spells"] as const;

function column(name: string, kind: Column["kind"], more: Partial<Column> = { key: true }): Column {
  return { name, headings: [localize(`columns.${name}`)], kind, ...more };
}

function listColumn(name: string, words: readonly string[], labels: string): Column {
  return { ...column(name, words), labelsOf: (word) => [localize(`${labels}.${word}`)] };
}

export function columnsOf(table: (typeof TABLES)[number]): Column[] {
  const cost = column("cost", "whole", { min: table === "spells" ? 0 : -MAX_WHOLE });
  if (table === "spells") return [listColumn("spell", SPELLS, "spells"), cost];
  if (table === "method") return [listColumn("method", METHODS, "methods"), cost];
  if (table === "targets" || table === "damage") return [column("dice", "dice"), cost];
  return [column("amount", "whole", { key: true, min: 1 }), listColumn("unit", UNITS, "units"), cost];
}

export const tables = TABLES.map((table) =>
  listTable(`openquest.${table}`, "openquestCosts", `system.${table}`, () => columnsOf(table)),
);
