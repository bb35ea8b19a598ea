import { allGames } from "../game";
import { isRecord } from "../json";
import { type Change, set } from "../ledger/change";
import { storedList } from "../ledger/values";
import type { Table } from "./cells";
import type { Cell, Column, Row } from "./columns";
import type { Edit } from "./compare";

export interface Import {
  changes: Change[];
  /** What else it does that the rows don't show, for the preview. */
  notes?: string[];
}

/** A table that a GM can import into an item, and export from it. */
export interface GameTable {
  /** Such as `street.spells`. Its name is `street.tables.spells` in `lang/`. */
  id: string;
  holder: Item.SubType;
  columns(holder: Item.Implementation): readonly Column[];
  read(holder: Item.Implementation): Promise<Table>;
  /** Other rows stay as they are. `dice` are those that the file's header named. */
  write(holder: Item.Implementation, edits: readonly Edit[], dice?: string): Promise<Import>;
}

export function tablesOf(holder: Item.Implementation): GameTable[] {
  return allGames().flatMap(({ tables = [] }) => tables.filter((table) => table.holder === holder.type));
}

/** A table that is stored as a list of flat rows, whose keys are its columns. */
export function listTable(id: string, holder: Item.SubType, path: string, columns: GameTable["columns"]): GameTable {
  const isCell = (entry: [string, unknown]): entry is [string, Cell] => typeof entry[1] !== "object";
  const rowsOf = (item: Item.Implementation): Row[] =>
    storedList(item, path).map((row) => Object.fromEntries(Object.entries(isRecord(row) ? row : {}).filter(isCell)));
  return {
    id,
    holder,
    columns,
    read: async (item) => ({ rows: rowsOf(item) }),
    async write(item, edits) {
      const merged = rowsOf(item);
      for (const { row, at = merged.length } of edits) merged[at] = row;
      return { changes: edits.length > 0 ? [set(item, path, merged)] : [] };
    },
  };
}
