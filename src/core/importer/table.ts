import { allGames } from "../game";
import { type Change, set } from "../ledger/change";
import { storedList } from "../ledger/values";
import { isRecord } from "../json";
import { type Cell, type Column, keyOf, type Row } from "./cells";

/** A table that a GM can import into an item, and export from it. */
export interface GameTable {
  /** Such as `street.spells`. Its name is `street.tables.spells` in `lang/`. */
  id: string;
  holder: Item.SubType;
  columns: readonly Column[];
  read(holder: Item.Implementation): Promise<Row[]>;
  /** Each row is whole: what the file left out has been filled in from `read`. Other rows stay as they are. */
  write(holder: Item.Implementation, rows: readonly Row[]): Promise<Change[]>;
}

export function tablesOf(holder: Item.Implementation): GameTable[] {
  return allGames().flatMap(({ tables = [] }) => tables.filter((table) => table.holder === holder.type));
}

/** Lays imported rows over the holder's own, and sorts out which are new and which change. */
export async function compare(
  table: GameTable,
  holder: Item.Implementation,
  imported: readonly Row[],
): Promise<{ added: Row[]; changed: Row[] }> {
  const { columns } = table;
  const existing = new Map((await table.read(holder)).map((row) => [keyOf(row, columns), row]));
  const blanks = Object.fromEntries(columns.map(({ name, blank = "" }) => [name, blank]));
  const result: { added: Row[]; changed: Row[] } = { added: [], changed: [] };
  for (const row of imported) {
    const old = existing.get(keyOf(row, columns));
    if (!old) result.added.push({ ...blanks, ...row });
    else if (Object.entries(row).some(([name, cell]) => cell !== old[name])) result.changed.push({ ...old, ...row });
  }
  return result;
}

/** A table that is stored as a list of flat rows, whose keys are its columns. */
export function listTable(id: string, holder: Item.SubType, path: string, columns: readonly Column[]): GameTable {
  const isCell = (entry: [string, unknown]): entry is [string, Cell] => typeof entry[1] !== "object";
  const rowsOf = (item: Item.Implementation): Row[] =>
    storedList(item, path).map((row) => Object.fromEntries(Object.entries(isRecord(row) ? row : {}).filter(isCell)));
  return {
    id,
    holder,
    columns,
    read: async (item) => rowsOf(item),
    async write(item, rows) {
      const merged = rowsOf(item);
      const places = new Map(merged.map((row, index) => [keyOf(row, columns), index]));
      for (const row of rows) merged[places.get(keyOf(row, columns)) ?? merged.length] = row;
      return [set(item, path, merged)];
    },
  };
}
