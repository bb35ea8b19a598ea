// The game's strings, and the controls that are labelled with them.
import { refuse } from "../../core/refusal";
import type { Field, Option } from "../../core/sheets/fields";
import { hasText, t, type TextValues } from "../../core/text";

export function say(key: string, values?: TextValues): string {
  return t(`ancient.${key}`, values);
}

export function deny(key: string, values?: TextValues): never {
  return refuse(`ancient.refusals.${key}`, values);
}

/** The warnings whose conditions hold, by their keys. */
export function warningsFor(conditions: Record<string, unknown>, values?: TextValues): string[] {
  return Object.keys(conditions).flatMap((key) => (conditions[key] ? [say(`warnings.${key}`, values)] : []));
}

export function optionsOf(group: string, values: readonly (string | number)[]): Option[] {
  return values.map((value) => ({ value, label: say(`${group}.${value}`) }));
}

/** A field takes its words from the last part of its name, so `system.goal` and `goal` read alike. */
export function labelled(name: string): { name: string; label: string; hint?: string } {
  const key = name.replace(/.*\./, "");
  return { name, label: say(`labels.${key}`), hint: hasText(`ancient.hints.${key}`) ? say(`hints.${key}`) : undefined };
}

export function wholeField(name: string, min = 0, max?: number): Field {
  return { ...labelled(name), type: "whole", min, max, half: true };
}

export function textField(name: string): Field {
  return { ...labelled(name), type: "text", half: true };
}

export function toggleField(name: string): Field {
  return { ...labelled(name), type: "toggle", half: true };
}

export function selectField(name: string, options: Option[]): Field {
  return { ...labelled(name), type: "select", options, half: true };
}

export function choiceField(name: string, options: Option[], stacked = false): Field {
  return { ...labelled(name), type: "choice", options, stacked };
}

export function pickField(name: string, options: Option[]): Field {
  return { ...labelled(name), type: "pick", many: true, options, empty: say("nothingToPick") };
}

/** For a dialog that is too narrow for two fields in a row. */
export function fullWidth(fields: Field[]): Field[] {
  return fields.map((field) => ({ ...field, half: false }));
}
