// This game's strings, and the controls that take their labels from them.
import { refuse } from "../../core/refusal";
import type { Field, Option } from "../../core/sheets/fields";
import { hasText, t, type TextValues } from "../../core/text";
import { MAX_DICE } from "../../dice/formula";

export function say(key: string, values?: TextValues): string {
  return t(`sorcerer.${key}`, values);
}

/** A string that only some things have. */
export function sayIf(key: string, values?: TextValues): string {
  return hasText(`sorcerer.${key}`) ? say(key, values) : "";
}

/** The name of a score, a choice or a stored value. Anything else is a name that someone typed. */
export function term(key: string): string {
  return sayIf(`terms.${key}`) || key;
}

export function deny(reason: string, values?: TextValues): never {
  return refuse(`sorcerer.refusals.${reason}`, values);
}

/** A warning, as a list, if it applies. */
export function warnIf(applies: unknown, reason: string, values?: TextValues): string[] {
  return applies ? [say(`warnings.${reason}`, values)] : [];
}

function labelled(name: string): { name: string; label: string; hint: string } {
  return { name, label: term(name), hint: sayIf(`hints.${name}`) };
}

export function wholeField(name: string, min = 0): Field {
  return { ...labelled(name), type: "whole", min, max: MAX_DICE };
}

export function toggleField(name: string, hint?: string): Field {
  return { ...labelled(name), type: "toggle", half: true, ...(hint && { hint }) };
}

export function textField(name: string, long = false): Field {
  const { hint, ...rest } = labelled(name);
  return { ...rest, type: "text", placeholder: hint, long, half: !long };
}

export function selectField(name: string, options: Option[]): Field {
  return { ...labelled(name), type: "select", options, half: true };
}

export function optionsOf(group: string, ids: readonly string[]): Option[] {
  return ids.map((value) => ({ value, label: say(`${group}.${value}`) }));
}

/** A select that may be left empty. With nothing to offer, it is left out. */
export function optionalSelect(name: string, options: Option[]): Field[] {
  return options.length > 0 ? [selectField(name, [{ value: "", label: "—" }, ...options])] : [];
}
