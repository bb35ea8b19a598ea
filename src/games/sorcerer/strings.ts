import { type FieldOption, type Refuse, stringsOf } from "../../engine";

export { localize as localizeShared, refuse as refuseShared } from "../../engine";

const strings = stringsOf("sorcerer");

export const { localize, localizeIfAny, warnIf, optionsOf } = strings;
export const refuse: Refuse = strings.refuse;

/** The name of a score, a choice or a stored value. Anything else is a name that someone typed. */
export function labelOf(key: string): string {
  return localizeIfAny(`fields.${key}`)[0] ?? key;
}

export function labelled(label: string, value: string | number): string {
  return localize("patterns.labelled", { label, value });
}

/** Separate phrases, side by side. */
export function inOneLine([first = "", ...rest]: readonly string[]): string {
  return rest.length > 0 ? localize("patterns.beside", { first, rest: inOneLine(rest) }) : first;
}

/** Victories that can be carried, with the roll that won them. */
export function winName({ dice, label }: { dice: number; label: string }): string {
  return localize("patterns.win", { dice, label });
}

/** The options of a list that may be left empty. With nothing to offer, the dialog leaves the list out. */
export function orNone(options: readonly FieldOption[], none = "—"): FieldOption[] {
  return options.length > 0 ? [{ value: "", label: none }, ...options] : [];
}
