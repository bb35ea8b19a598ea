// This game's strings, and the dialog fields that are named after them.
import * as v from "valibot";
import { textChoice, wholeChoice } from "../../core/actions/choices";
import { refuse } from "../../core/refusal";
import type { Field, Option } from "../../core/sheets/fields";
import { hasText, t, type TextValues } from "../../core/text";

export function say(key: string, values?: TextValues): string {
  return t(`awakening.${key}`, values);
}

/** The string, if there is one under that key. */
export function maySay(key: string, values?: TextValues): string[] {
  return hasText(`awakening.${key}`) ? [say(key, values)] : [];
}

export function deny(key: string, values?: TextValues): never {
  return refuse(`awakening.refusals.${key}`, values);
}

export function warnIf(condition: unknown, key: string, values?: TextValues): string[] {
  return condition ? [say(`warnings.${key}`, values)] : [];
}

export const words = v.optional(textChoice(), "");
export const prose = v.optional(textChoice(4000), "");
export const count = v.optional(wholeChoice(0), 0);
export const tick = v.optional(v.boolean(), false);

type Layout = Partial<Pick<Field, "label" | "hint" | "half">>;

function labelled(name: string, layout?: Layout): Pick<Field, "name" | "label" | "hint" | "half"> {
  return { name, label: say(`fields.${name}`), hint: maySay(`hints.${name}`)[0], ...layout };
}

export function textField(name: string, layout?: Layout & { long?: boolean; placeholder?: string }): Field {
  const { hint, ...rest } = labelled(name, layout);
  return { type: "text", placeholder: hint, ...rest };
}

export function proseField(name: string): Field {
  return textField(name, { long: true });
}

export function wholeField(name: string, layout?: Layout & { min?: number; max?: number }): Field {
  return { type: "whole", min: 0, ...labelled(name, layout) };
}

export function toggleField(name: string, layout?: Layout): Field {
  return { type: "toggle", ...labelled(name, layout) };
}

export function optionsField(type: "select" | "choice", name: string, options: Option[], layout?: Layout): Field {
  return { type, options, ...labelled(name, layout) };
}

export function pickField(name: string, options: Option[]): Field[] {
  return options.length > 0 ? [{ type: "pick", options, many: true, empty: "", ...labelled(name) }] : [];
}

/** Options whose labels are under one key. */
export function named(key: string, values: readonly string[]): Option[] {
  return values.map((value) => ({ value, label: say(`${key}.${value}`) }));
}
