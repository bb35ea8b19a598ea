import { type FieldOption, type Refuse, stringsOf } from "../../engine";

export { localize as localizeShared, refuse as refuseShared } from "../../engine";

const strings = stringsOf("sorcerer");

export const { localize, localizeIfAny, warnIf, optionsOf } = strings;
export const refuse: Refuse = strings.refuse;

/** The name of a score, a choice or a stored value. Anything else is a name that someone typed. */
export function labelOf(key: string): string {
  return localizeIfAny(`fields.${key}`)[0] ?? key;
}

/** The options of a list that may be left empty. With nothing to offer, the dialog leaves the list out. */
export function orNone(options: readonly FieldOption[], none = "—"): FieldOption[] {
  return options.length > 0 ? [{ value: "", label: none }, ...options] : [];
}
