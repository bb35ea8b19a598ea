// This game's strings, and the fields that take their words from them.
import { fieldBuilders } from "../../core/sheets/field-builders";
import type { Field, Option } from "../../core/sheets/fields";
import { type Deny, wordsOf } from "../../core/words";
import { MAX_DICE } from "../../dice/formula";

const words = wordsOf("sorcerer");
export const { say, maySay, warnIf, optionsOf } = words;
export const deny: Deny = words.deny;

/** The name of a score, a choice or a stored value. Anything else is a name that someone typed. */
export function term(key: string): string {
  return maySay(`terms.${key}`)[0] ?? key;
}

export const { wholeField, textField, toggleField, selectField, pickField } = fieldBuilders(
  (name) => ({ label: term(name), hint: maySay(`hints.${name}`)[0] }),
  { halves: ["text", "toggle", "select"], hintsInside: true, max: MAX_DICE },
);

/** A select that may be left empty. With nothing to offer, it is left out. */
export function optionalSelect(name: string, options: Option[], none = "—"): Field[] {
  return options.length > 0 ? [selectField(name, [{ value: "", label: none }, ...options])] : [];
}
