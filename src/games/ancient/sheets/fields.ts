// The fields that this game's sheets and wizard are made of.
import { type Field, fieldBuilders } from "../../../engine";
import { abilityOptions, type Character } from "../characters";
import { MEANS } from "../pools/difficulty";
import { MAX_SHIFT } from "../pools/terms";
import { optionsOf } from "../strings";

export const { wholeField, textField, toggleField, selectField, choiceField, pickField } = fieldBuilders("ancient");

export const SHIFT_RANGE = { min: -MAX_SHIFT, max: MAX_SHIFT };

/** The terms on which a spell or a Working is rolled. */
export function termsForm(actor: Character | undefined, means = optionsOf("means", MEANS)): Field[] {
  return [
    selectField("ability", abilityOptions(actor)),
    pickField("means", means),
    wholeField("modifier", SHIFT_RANGE),
    wholeField("bonus", SHIFT_RANGE),
  ];
}
