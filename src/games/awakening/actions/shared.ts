import type { Story } from "../../../core/chat/story";
import type { TextValues } from "../../../core/text";
import { maySay, say } from "../words";

/** An action's title, and its `line` if it has one. */
export function told(verb: string, values?: TextValues): Story {
  const [title = say(`actions.${verb}.name`)] = maySay(`actions.${verb}.title`, values);
  return { title, lines: maySay(`actions.${verb}.line`, values) };
}

export function asQuote(text: string): string[] | undefined {
  return text ? text.split("\n") : undefined;
}
