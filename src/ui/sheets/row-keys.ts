// A row's place in a list changes, and most rows have no id, so this tab gives each a key that stays with it.
import { canonical, isRecord } from "../../engine";

export interface KeyedRow {
  key: string;
  row: unknown;
}

let keysMade = 0;

const idOf = (row: unknown): unknown => (isRecord(row) ? row.id : undefined);

/** The rows of a list as it is now, each with the key that it had before or else a new one. */
export function carryKeys(before: readonly KeyedRow[], rows: readonly unknown[]): KeyedRow[] {
  const keys = new Map<number, string>();
  const left = new Map(before.entries());
  const pairBy = (mark: (row: unknown, index: number) => unknown): void => {
    const waiting = new Map<unknown, number[]>();
    for (const [index, { row }] of left) {
      const sign = mark(row, index);
      if (sign) waiting.set(sign, [...(waiting.get(sign) ?? []), index]);
    }
    for (const [index, row] of rows.entries()) {
      const from = keys.has(index) ? undefined : waiting.get(mark(row, index))?.shift();
      const earlier = left.get(from ?? -1);
      if (from === undefined || !earlier) continue;
      keys.set(index, earlier.key);
      left.delete(from);
    }
  };
  pairBy(idOf);
  // While the length stays, an edit may make a row the twin of another, which keeps its own key.
  if (rows.length === before.length) pairBy((row, index) => `${index} ${canonical(row)}`);
  pairBy(canonical);
  pairBy((row, index) => !idOf(row) && `edited ${index}`);
  return rows.map((row, index) => ({ row, key: keys.get(index) ?? `row-${++keysMade}` }));
}
