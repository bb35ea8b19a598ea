// This game's strings, and the fields that take their words from them.
import { type Caption, fieldBuilders } from "../../core/sheets/field-builders";
import type { Field } from "../../core/sheets/fields";
import type { TextValues } from "../../core/text";
import { type Deny, wordsOf } from "../../core/words";

const words = wordsOf("ancient");
export const { say, warnIf, optionsOf } = words;
export const deny: Deny = words.deny;

/** The warnings whose conditions hold, by their keys. */
export function warningsFor(conditions: Record<string, unknown>, values?: TextValues): string[] {
  return Object.entries(conditions).flatMap(([reason, applies]) => warnIf(applies, reason, values));
}

/** A field takes its words from the last part of its name, so `system.goal` and `goal` read alike. */
function captionOf(name: string): Caption {
  return words.captionOf(name.replace(/.*\./, ""));
}

export const { wholeField, textField, toggleField, selectField, choiceField, pickField } = fieldBuilders(captionOf, {
  halves: ["whole", "text", "toggle", "select"],
});

/** For a dialog that is too narrow for two fields in a row. */
export function fullWidth(fields: Field[]): Field[] {
  return fields.map((field) => ({ ...field, half: false }));
}
