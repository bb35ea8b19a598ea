// Editing a list of rows in a document's `system`.
import * as v from "valibot";
import { Json } from "../json";
import { storedList } from "../ledger/values";
import { updatePaths } from "../lookup";
import type { Sheet } from "./document-sheet";

export async function addRow({ document }: Sheet, list: string, row: unknown): Promise<void> {
  await updatePaths(document, { [`system.${list}`]: [...storedList(document, `system.${list}`), row] });
}

/** Buttons that add to the list in `data-list` the JSON in `data-row`, or take out its row `data-index`. */
export const rowActions = {
  async addRow(this: Sheet, _event: PointerEvent, { dataset: { list = "", row = "" } }: HTMLElement): Promise<void> {
    const made = row.replace("$id", foundry.utils.randomID(8));
    if (this.isEditable) await addRow(this, list, v.parse(Json, JSON.parse(made)));
  },
  async removeRow(this: Sheet, event: PointerEvent, { dataset: { list, index } }: HTMLElement): Promise<void> {
    const rest = storedList(this.document, `system.${list}`).toSpliced(Number(index), 1);
    // The second half of a double click would land on the next row.
    if (this.isEditable && event.detail < 2) await updatePaths(this.document, { [`system.${list}`]: rest });
  },
};
