// What a GM can import into the Setting.
import { type Column, listTable } from "../../../engine";
import { localize, localizeShared } from "../strings";
import { DAMAGE_NUMBERS, HARM_KINDS, PACT_PARTS } from "./house-values";

function nameColumn(): Column {
  return { name: "name", headings: [localizeShared("sheet.name")], kind: "text", key: true };
}

function kindColumn(kind: readonly string[], labels: string): Column {
  return {
    name: "kind",
    headings: [localize("columns.kind")],
    kind,
    labelsOf: (word) => [localize(`${labels}.${word}`)],
  };
}

function numberColumn(name: string): Column {
  return { name, headings: [localize(`columns.${name}`)], kind: "whole", blank: 0 };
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
    numberColumn("days"),
  ]),
];
