// Draws fields, and reads them back.
import {
  type Caption,
  type Data,
  type Field,
  type FieldOption,
  localize,
  type Stored,
  storedValue,
} from "../../engine";
import { changeRows, type ChangeRowView, readChanges } from "./changes-field";
import { type Control, readControl } from "./controls";

export interface StepperLabels {
  less: string;
  more: string;
}

export function stepperLabels(label: string): StepperLabels {
  return { less: localize("sheet.less", { label }), more: localize("sheet.more", { label }) };
}

/** The context for one field of the `core/fields` partial. */
export interface FieldView extends Caption, Partial<StepperLabels> {
  type: Field["type"];
  name: string;
  value: unknown;
  problem: string | undefined;
  options?: (FieldOption & { json?: string; isChosen?: boolean })[];
  input?: "checkbox" | "radio";
  changes?: ChangeRowView[];
}

/** `problems` holds what is wrong with each field, by name. */
export function fieldsView(fields: readonly Field[], values: Data, problems: ReadonlyMap<string, string>): FieldView[] {
  return fields.map((field) => {
    const value = values[field.name];
    const view = { ...field, value, problem: problems.get(field.name) };
    if (field.type === "whole") return { ...view, ...stepperLabels(field.label) };
    if (field.type === "changes") return { ...view, changes: changeRows(field.options, value) };
    if (!("options" in field)) return view;

    const chosen: unknown[] = Array.isArray(value) ? value : [value];
    const options = field.options.map((option) => ({
      ...option,
      hint: option.hint ?? option.score,
      json: JSON.stringify(option.value),
      isChosen: chosen.includes(option.value),
    }));
    return { ...view, options, input: field.type === "pick" && field.many ? "checkbox" : "radio" };
  });
}

/** The same context for a sheet, with each field bound to the path that is `prefix` and its name. */
export function boundFields(document: Stored, fields: readonly Field[], prefix = ""): FieldView[] {
  const bound = fields.map((field) => ({ ...field, name: prefix + field.name }));
  return fieldsView(bound, Object.fromEntries(bound.map(({ name }) => [name, storedValue(document, name)])), new Map());
}

/** The value of the field that a control belongs to. Refuses what it can't read. */
export function readField(control: Control): unknown {
  const changes = control.closest<HTMLElement>("[data-changes]");
  if (changes) return readChanges(changes);
  if (control.matches("select[data-json]")) return JSON.parse(control.value);
  const group = control.closest<HTMLElement>("[data-options]");
  if (!group) return readControl(control);
  const checked = [...group.querySelectorAll<HTMLInputElement>("input:checked")];
  const values = checked.map((input): unknown => JSON.parse(input.value));
  return group.dataset.options === "pick" ? values : values[0];
}
