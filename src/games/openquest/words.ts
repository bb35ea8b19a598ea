// This game's strings, and the fields that take their words from them.
import { fieldBuilders } from "../../core/sheets/field-builders";
import { type Deny, wordsOf } from "../../core/words";
import { DAY, HOUR, MINUTE, ROUND } from "./rules/spells";

const words = wordsOf("openquest");
export const { say, warnIf, optionsOf } = words;
export const deny: Deny = words.deny;

export const { wholeField, textField, toggleField, selectField } = fieldBuilders(words.captionOf);

function counted(unit: string, amount: number): string {
  const count = Math.round(amount * 10) / 10;
  return say(`time.${unit}s`, { count, amount: count.toLocaleString(game.i18n.lang) });
}

export function rounds(seconds: number): string {
  return counted("round", Math.max(0, Math.ceil(seconds / ROUND)));
}

const UNITS = Object.entries({ week: 7 * DAY, day: DAY, hour: HOUR, minute: MINUTE });

/** A length of time in its largest unit. Under a minute, that is rounds. */
export function span(seconds: number): string {
  const [unit, size = 1] = UNITS.find(([, length]) => seconds >= length) ?? [];
  return unit ? counted(unit, seconds / size) : rounds(seconds);
}
