// The controls that dialogs and wizards are made of.
import type { Scalar } from "../json";
import type { Data } from "../ledger/change";
import { storedValue } from "../ledger/values";
import type { Changeable } from "../lookup";
import type { Custom } from "../templates";
import { type Control, readControl } from "./controls";
import { stepperLabels } from "./numbers";

export interface Option {
  value: Scalar;
  label: string;
  hint?: string;
  /** Shown like a hint, but only where the field is about one character. */
  score?: string;
  img?: string | null;
}

/** Two fields with `half` share a row. */
export type Field = { name: string; label: string; hint?: string; half?: boolean } & (
  | { type: "whole"; min: number; max?: number }
  /** With `dice`, it must be empty or a sum of dice. */
  | { type: "text"; long?: boolean; placeholder?: string; dice?: boolean }
  /** One of many, in a drop-down list. */
  | { type: "select"; options: Option[] }
  /** Drawn by a game's own partial. Its named controls are read like any other field's. */
  | { type: "custom"; custom: Custom }
  | { type: "toggle" }
  /** One of a few, side by side or stacked. */
  | { type: "choice"; options: Option[]; stacked?: boolean }
  /** One or many from a long list. Its value is a list either way. */
  | { type: "pick"; options: Option[]; many: boolean; empty: string }
);

/** The context for the `core/fields` partial. `problems` holds what is wrong with each field, by name. */
export function fieldsView(fields: readonly Field[], values: Data, problems: ReadonlyMap<string, string>): object[] {
  return fields.map((field) => {
    const value = values[field.name];
    const view = { ...field, value, problem: problems.get(field.name) };
    if (field.type === "whole") return { ...view, ...stepperLabels(field.label) };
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
export function boundFields(document: Changeable, fields: readonly Field[], prefix = ""): object[] {
  const bound = fields.map((field) => ({ ...field, name: prefix + field.name }));
  return fieldsView(bound, Object.fromEntries(bound.map(({ name }) => [name, storedValue(document, name)])), new Map());
}

/** The value of the field that a control belongs to. Refuses what it can't read. */
export function readField(control: Control): unknown {
  if (control.matches("select[data-json]")) return JSON.parse(control.value);
  const group = control.closest<HTMLElement>("[data-options]");
  if (!group) return readControl(control);
  const checked = [...group.querySelectorAll<HTMLInputElement>("input:checked")];
  const values = checked.map((input): unknown => JSON.parse(input.value));
  return group.dataset.options === "pick" ? values : values[0];
}
