import { storedValue } from "../../../core/ledger/values";
import type { Changeable } from "../../../core/lookup";
import { type Field, fieldsView } from "../../../core/sheets/fields";

/** The context for the `core/fields` partial, with each field bound to that path in a document's `system`. */
export function boundFields(document: Changeable, fields: readonly Field[]): object[] {
  const bound = fields.map((field) => ({ ...field, name: `system.${field.name}` }));
  return fieldsView(bound, Object.fromEntries(bound.map(({ name }) => [name, storedValue(document, name)])), new Map());
}
