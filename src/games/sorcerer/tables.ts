// What a GM can import into the Setting.
import type { Column } from "../../core/importer/cells";
import { listTable } from "../../core/importer/table";
import { DAMAGE_NUMBERS, HARM_KINDS } from "./rules/harm";
import { PACT_PARTS } from "./rules/moves";

const NAME: Column = { name: "name", kind: "text", key: true };

export const tables = [
  listTable("sorcerer.damage", "sorcererSetting", "system.damage", [
    NAME,
    { name: "kind", kind: HARM_KINDS, blank: "other" },
    ...DAMAGE_NUMBERS.map((name): Column => ({ name, kind: "whole", blank: 0 })),
  ]),
  listTable("sorcerer.pacts", "sorcererSetting", "system.pacts", [
    NAME,
    { name: "kind", kind: PACT_PARTS, key: true },
    { name: "dice", kind: "whole", blank: 0 },
  ]),
];
