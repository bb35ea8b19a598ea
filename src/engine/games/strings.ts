import type { FieldOption } from "../content/fields";
import type { Scalar } from "../data/json";
import { localize, localizeIfAny, type TextValues } from "../text/localize";
import { refuse } from "../text/refusal";

/** A game must give its `refuse` this type, or the compiler won't know that nothing follows a call. */
export type Refuse = (reason: string, values?: TextValues) => never;

/** One game's strings, by their keys under its id in `lang/`. */
export interface GameStrings {
  localize: (key: string, values?: TextValues) => string;
  /** The string as a list, which is empty if there is none under that key. */
  localizeIfAny: (key: string, values?: TextValues) => string[];
  /** Refuses, with a string from `refusals`. */
  refuse: Refuse;
  /** A string from `warnings`, as a list, if it applies. */
  warnIf: (applies: unknown, reason: string, values?: TextValues) => string[];
  /** Options whose labels are under `group`. */
  optionsOf: (group: string, values: readonly Scalar[]) => FieldOption[];
}

export function stringsOf(gameId: string): GameStrings {
  const own: GameStrings["localize"] = (key, values) => localize(`${gameId}.${key}`, values);
  return {
    localize: own,
    localizeIfAny: (key, values) => localizeIfAny(`${gameId}.${key}`, values),
    refuse: (reason, values) => refuse(`${gameId}.refusals.${reason}`, values),
    warnIf: (applies, reason, values) => (applies ? [own(`warnings.${reason}`, values)] : []),
    optionsOf: (group, values) => values.map((value) => ({ value, label: own(`${group}.${value}`) })),
  };
}
