// The conditions that a spell or a catastrophe carries, as one cell of a table.
import * as v from "valibot";
import {
  canonical,
  carriedBy,
  CarriedCondition,
  type Cell,
  type Column,
  formatList,
  type Stored,
} from "../../../engine";
import { localizeShared, refuse } from "../strings";

export function conditionsColumn(): Column {
  return {
    name: "conditions",
    headings: [localizeShared("conditions.title")],
    kind: "text",
    blank: "",
    inShort: (row) => formatList(conditionsIn(row).map(({ name }) => name)),
  };
}

export function conditionsCell(holder: Stored): string {
  const carried = carriedBy(holder);
  return carried.length > 0 ? canonical(carried) : "";
}

export function conditionsIn({ name = "", conditions = "" }: Record<string, Cell | undefined>): CarriedCondition[] {
  try {
    return v.parse(v.array(CarriedCondition), JSON.parse(String(conditions) || "[]"));
  } catch {
    return refuse("badConditions", { name: String(name) });
  }
}
