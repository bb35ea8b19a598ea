// Editing a list of rows in a document's `system`. Foundry replaces a list whole.
import * as v from "valibot";
import { type Data, isRecord, Json, refuse, type Stored, storedList } from "../../engine";
import { inTurn, isDeleted, saveInTurn, updatePaths } from "../../foundry";
import type { Sheet } from "./document-sheet";
import { carryKeys, type KeyedRow } from "./row-keys";

interface KnownList {
  rows: KeyedRow[];
  /** The key of the row that this tab is taking out, since it may have twins. */
  leaving?: string;
}

/** By the document's uuid and the list's path. An unlinked token's documents may be built anew at any update. */
const knownLists = new Map<string, KnownList>();

function currentList(document: Stored, path: string): KnownList {
  const name = `${document.uuid} ${path}`;
  const known = knownLists.get(name) ?? { rows: [] };
  const stored = storedList(document, path);
  const hasShrunk = stored.length < known.rows.length;
  known.rows = carryKeys(hasShrunk ? known.rows.filter(({ key }) => key !== known.leaving) : known.rows, stored);
  knownLists.set(name, known);
  return known;
}

/** A list's rows for a template, which puts each one's `rowKey` in a `data-row-key` around its controls. */
export function rowsView(document: Stored, list: string): (Data & { rowKey: string })[] {
  const { rows } = currentList(document, `system.${list}`);
  return rows.map(({ key, row }) => ({ ...(isRecord(row) && row), rowKey: key }));
}

export function rowKeyAt(element: HTMLElement): string | undefined {
  return element.closest<HTMLElement>("[data-row-key]")?.dataset.rowKey;
}

/** Where the row with this key stands now in the list at `path`, or a refusal. */
export function placeOfRow(document: Stored, path: string, key: string): number {
  const index = currentList(document, path).rows.findIndex((each) => each.key === key);
  return index < 0 ? refuse("refusals.rowGone") : index;
}

/** Replaces a list, in its turn, with what `rewrite` makes of it. */
export function rewriteList(document: Stored, list: string, rewrite: (rows: Json[]) => unknown[]): Promise<void> {
  const path = `system.${list}`;
  return saveInTurn(document, () => ({ [path]: rewrite(storedList(document, path)) }));
}

export function addRow({ document }: Sheet, list: string, row: unknown): Promise<void> {
  return rewriteList(document, list, (rows) => [...rows, row]);
}

function removeRow(document: Stored, path: string, key: string): Promise<void> {
  return inTurn(document.uuid, async () => {
    const known = currentList(document, path);
    const index = known.rows.findIndex((each) => each.key === key);
    if (index < 0 || isDeleted(document)) return;
    known.leaving = key;
    try {
      await updatePaths(document, { [path]: storedList(document, path).toSpliced(index, 1) });
    } finally {
      delete currentList(document, path).leaving;
    }
  });
}

/** Buttons that add to the list in `data-list` the JSON in `data-row`, or take out the row that they are in. */
export const rowActions = {
  async addRow(this: Sheet, _event: PointerEvent, { dataset: { list = "", row = "" } }: HTMLElement): Promise<void> {
    const made = row.replace("$id", foundry.utils.randomID(8));
    if (this.isEditable) await addRow(this, list, v.parse(Json, JSON.parse(made)));
  },
  async removeRow(this: Sheet, event: PointerEvent, button: HTMLElement): Promise<void> {
    const key = rowKeyAt(button);
    // The second half of a double click would land on the next row.
    if (key && this.isEditable && event.detail < 2)
      await removeRow(this.document, `system.${button.dataset.list}`, key);
  },
};
