import { othersThan, targeted, targetsField } from "../../../core/actions/targets";
import type { Story } from "../../../core/chat/story";
import type { Field } from "../../../core/sheets/fields";
import { fromTo, type TextValues } from "../../../core/text";
import { maySay, say } from "../words";

/** An action's title, and its `line` if it has one. */
export function told(verb: string, values?: TextValues): Story {
  const [title = say(`actions.${verb}.name`)] = maySay(`actions.${verb}.title`, values);
  return { title, lines: maySay(`actions.${verb}.line`, values) };
}

export function changeRow(label: string, from: number, by: number): { label: string; text: string } {
  return { label, text: fromTo(from, from + by) };
}

export function asQuote(text: string): string[] | undefined {
  return text ? text.split("\n") : undefined;
}

export function othersField(self: Actor.Implementation, picked: string[], label: string, many = false): Field {
  const others = othersThan(self, picked);
  return targetsField(others, { many, label: say(`fields.${label}`) });
}

export function othersTargeted(self: Actor.Implementation): { targets: string[] } {
  return { targets: targeted("awakening").filter((uuid) => uuid !== self.uuid) };
}
