// Pairs imported rows with stored ones.
import { type Column, isSameCell, keyOf, type TableRow } from "./columns";

/** A row to write. It is whole: what the file left out has been filled in. */
export interface Edit {
  row: TableRow;
  /** Its index among the stored rows, unless it is new. */
  at?: number;
}

/** The imported rows that are new or that change something, in their own order. */
export function compareRows(
  columns: readonly Column[],
  stored: readonly TableRow[],
  imported: readonly TableRow[],
): Edit[] {
  const blanks = Object.fromEntries(columns.map(({ name, blank = "" }) => [name, blank]));
  const places = pairUp(columns, stored, imported);
  return imported.flatMap((row, index): Edit[] => {
    const at = places.get(index);
    const old = at === undefined ? undefined : stored[at];
    if (!old) return [{ row: { ...blanks, ...row } }];
    const differences = differencesOf(columns, row, old);
    return Object.keys(differences).length > 0 ? [{ row: { ...old, ...differences }, at }] : [];
  });
}

function differencesOf(columns: readonly Column[], row: TableRow, old: TableRow): TableRow {
  return Object.fromEntries(
    columns.flatMap((column) => {
      const cell = row[column.name];
      const isLeftOut = cell === undefined || (column.key === "spare" && cell === "");
      return isLeftOut || isSameCell(column, cell, old[column.name]) ? [] : [[column.name, cell]];
    }),
  );
}

/** The index of the stored row for each imported one that has one. The surest matches are made first. */
function pairUp(
  columns: readonly Column[],
  stored: readonly TableRow[],
  imported: readonly TableRow[],
): Map<number, number> {
  const places = new Map<number, number>();
  const pairBy = (keys: readonly Column[], fits: (row: TableRow, old: TableRow) => boolean): void => {
    const taken = new Set(places.values());
    const free = new Map<string, [number, TableRow][]>();
    for (const [at, old] of stored.entries()) {
      const key = keyOf(old, keys);
      if (!taken.has(at)) free.set(key, [...(free.get(key) ?? []), [at, old]]);
    }
    for (const [index, row] of imported.entries()) {
      const candidates = places.has(index) ? [] : (free.get(keyOf(row, keys)) ?? []);
      const found = candidates.findIndex(([, old]) => fits(row, old));
      for (const [at] of found < 0 ? [] : candidates.splice(found, 1)) places.set(index, at);
    }
  };
  pairBy(columns, (row, old) => Object.keys(differencesOf(columns, row, old)).length === 0);
  pairBy(columns, () => true);
  for (const kind of [true, "spare"]) {
    const keys = columns.filter(({ key }) => key === kind);
    if (keys.length > 0) pairBy(keys, (row) => keyOf(row, keys) !== "");
  }
  return places;
}
