import { refuse } from "./refusal";
import type { Caption } from "./sheets/field-builders";
import type { Option } from "./sheets/fields";
import { hasText, t, type TextValues } from "./text";

/** A game must give its `deny` this type, or the compiler won't know that nothing follows a call. */
export type Deny = (reason: string, values?: TextValues) => never;

/** One game's strings, by their keys under its id in `lang/`. */
export interface Words {
  say: (key: string, values?: TextValues) => string;
  /** The string, as a list, if there is one under that key. */
  maySay: (key: string, values?: TextValues) => string[];
  /** Refuses, with a string from `refusals`. */
  deny: Deny;
  /** A string from `warnings`, as a list, if it applies. */
  warnIf: (applies: unknown, reason: string, values?: TextValues) => string[];
  /** Options whose labels are under `group`. */
  optionsOf: (group: string, values: readonly (string | number)[]) => Option[];
  /** A field's label from `fields`, and its hint if `hints` has one. */
  captionOf: (name: string) => Caption;
}

export function wordsOf(gameId: string): Words {
  const say: Words["say"] = (key, values) => t(`${gameId}.${key}`, values);
  const maySay: Words["maySay"] = (key, values) => (hasText(`${gameId}.${key}`) ? [say(key, values)] : []);
  return {
    say,
    maySay,
    deny: (reason, values) => refuse(`${gameId}.refusals.${reason}`, values),
    warnIf: (applies, reason, values) => (applies ? [say(`warnings.${reason}`, values)] : []),
    optionsOf: (group, values) => values.map((value) => ({ value, label: say(`${group}.${value}`) })),
    captionOf: (name) => ({ label: say(`fields.${name}`), hint: maySay(`hints.${name}`)[0] }),
  };
}
