// This game's strings, and the fields that take their words from them.
import * as v from "valibot";
import { textChoice } from "../../core/actions/choices";
import { fieldBuilders } from "../../core/sheets/field-builders";
import type { Field } from "../../core/sheets/fields";
import { type Deny, wordsOf } from "../../core/words";

const words = wordsOf("awakening");
export const { say, maySay, warnIf, optionsOf } = words;
export const deny: Deny = words.deny;

export const { wholeField, textField, toggleField, selectField, choiceField, pickField } = fieldBuilders(
  words.captionOf,
  {
    hintsInside: true,
  },
);

export const proseChoice = v.optional(textChoice(), "");

export function proseField(name: string): Field {
  return textField(name, { long: true });
}
