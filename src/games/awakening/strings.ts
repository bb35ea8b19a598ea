import { type DeedKind, type Refuse, stringsOf, type TextValues } from "../../engine";

export { localize as localizeShared, refuse as refuseShared } from "../../engine";

const strings = stringsOf("awakening");

export const { localize, localizeIfAny, warnIf } = strings;
export const refuse: Refuse = strings.refuse;

/** An action's `title`, or else its name, and its `line` if it has one. */
export function actionWords(verb: string, values?: TextValues): { title: string; lines: string[] } {
  const [title = localize(`actions.${verb}.name`)] = localizeIfAny(`actions.${verb}.title`, values);
  return { title, lines: localizeIfAny(`actions.${verb}.line`, values) };
}

/** What the chronicle tells of a step. Its line is under `deeds`. */
export function told(deed: DeedKind, key: string, values: TextValues): { deed: DeedKind; summary: string } {
  return { deed, summary: localize(`deeds.${key}`, values) };
}

/** What someone has typed, for a card to show. */
export function typedLines(text: string): string[] | undefined {
  return text ? text.split("\n") : undefined;
}
