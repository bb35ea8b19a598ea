import { isRecord } from "../data/json";
import type { Cell, TableRow } from "../tables/columns";
import { localize } from "../text/localize";
import type { ItemDoc, ItemOf, ItemType, PathIn } from "../world/documents";
import { storedList } from "../world/values";
import { rulesOfType } from "./registry";
import type { GameTable } from "./rules";

/** A table that is stored as a list of flat rows, whose keys are its columns. */
export function listTable<Type extends ItemType>(
  id: string,
  holder: Type,
  path: PathIn<ItemOf<Type>, readonly unknown[]>,
  columns: GameTable["columns"],
): GameTable {
  const isCell = (entry: [string, unknown]): entry is [string, Cell] => typeof entry[1] !== "object";
  const rowsOf = (item: ItemDoc): TableRow[] =>
    storedList(item, path).map((row) => Object.fromEntries(Object.entries(isRecord(row) ? row : {}).filter(isCell)));
  return {
    id,
    holder,
    columns,
    read: async (_world, item) => ({ rows: rowsOf(item) }),
    async write(_world, item, edits) {
      const merged = rowsOf(item);
      for (const { row, at = merged.length } of edits) merged[at] = row;
      return { changes: edits.length > 0 ? [{ kind: "set", doc: item.uuid, path, to: merged }] : [] };
    },
  };
}

export function tablesOf(holder: { type: string }): GameTable[] {
  return rulesOfType(holder.type)?.tables?.filter((table) => table.holder === holder.type) ?? [];
}

export function tableName(id: string): string {
  return localize(id.replace(".", ".tables."));
}
