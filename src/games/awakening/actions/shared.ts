import type { Attempt, Outcome, Request } from "../../../core/actions/action";
import type { Forecast } from "../../../core/actions/forecast";
import { candidates, targeted, targetsField } from "../../../core/actions/targets";
import type { Story } from "../../../core/chat/story";
import type { Data } from "../../../core/ledger/change";
import type { Field } from "../../../core/sheets/fields";
import { t, type TextValues } from "../../../core/text";
import { maySay, say } from "../words";

export function done(): "done" {
  return "done";
}

export function nobody(): null {
  return null;
}

/** An attempt that leaves nothing to chance. */
export function certain<Facts>(facts: Facts, outcome: Outcome<Facts>, forecast?: Forecast): Attempt<Facts, "done"> {
  return { facts, forecast, judge: done, resolve: () => outcome };
}

export function ask(verb: string, actor: Actor.Implementation, choices: Data = {}, automatic = false): Request {
  return { action: `awakening.${verb}`, actor, choices, automatic };
}

/** An action's title, and its `line` if it has one. */
export function told(verb: string, values?: TextValues): Story {
  const [title = say(`actions.${verb}.name`)] = maySay(`actions.${verb}.title`, values);
  return { title, lines: maySay(`actions.${verb}.line`, values) };
}

export function changeRow(label: string, from: number, by: number): { label: string; text: string } {
  return { label, text: t("card.fromTo", { from, to: from + by }) };
}

export function asQuote(text: string): string[] | undefined {
  return text ? text.split("\n") : undefined;
}

export function othersField(self: Actor.Implementation, picked: string[], label: string, many = false): Field {
  const others = candidates("awakening", picked).filter(({ uuid }) => uuid !== self.uuid);
  return targetsField(others, { many, label: say(`fields.${label}`) });
}

export function othersTargeted(self: Actor.Implementation): { targets: string[] } {
  return { targets: targeted("awakening").filter((uuid) => uuid !== self.uuid) };
}
