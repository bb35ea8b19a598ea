import { type Refuse, stringsOf, type TextValues } from "../../engine";

export { localize as localizeShared, refuse as refuseShared } from "../../engine";

const strings = stringsOf("awakening");

export const { localize, localizeIfAny, warnIf } = strings;
export const refuse: Refuse = strings.refuse;

/** An action's `title`, or else its name, and its `line` if it has one. */
export function actionWords(verb: string, values?: TextValues): { title: string; lines: string[] } {
  const [title = localize(`actions.${verb}.name`)] = localizeIfAny(`actions.${verb}.title`, values);
  return { title, lines: localizeIfAny(`actions.${verb}.line`, values) };
}

/** What someone has typed, for a card to show. */
export function typedLines(text: string): string[] | undefined {
  return text ? text.split("\n") : undefined;
}
