// What a GM can import into the Setting.
import type { Column } from "../../core/importer/columns";
import { listTable } from "../../core/importer/table";
import { t } from "../../core/text";
import { DAMAGE_NUMBERS, HARM_KINDS } from "./rules/harm";
import { PACT_PARTS } from "./rules/moves";
import { say } from "./words";

function nameColumn(): Column {
  return { name: "name", headings: [t("sheet.name")], kind: "text", key: true };
}

function kindColumn(kind: readonly string[], labels: string): Column {
  return { name: "kind", headings: [say("columns.kind")], kind, labelsOf: (word) => [say(`${labels}.${word}`)] };
}

function numberColumn(name: string): Column {
  return { name, headings: [say(`columns.${name}`)], kind: "whole", blank: 0 };
}

export const tables = [
  listTable("sorcerer.damage", "sorcererSetting", "system.damage", () => [
    nameColumn(),
    { ...kindColumn(HARM_KINDS, "harms"), blank: "other" },
    ...DAMAGE_NUMBERS.map(numberColumn),
  ]),
  listTable("sorcerer.pacts", "sorcererSetting", "system.pacts", () => [
    nameColumn(),
    { ...kindColumn(PACT_PARTS, "parts"), key: true },
    numberColumn("dice"),
  ]),
];
