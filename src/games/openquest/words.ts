import { refuse } from "../../core/refusal";
import type { Field } from "../../core/sheets/fields";
import { hasText, t, type TextValues } from "../../core/text";
import { DAY, HOUR, MINUTE, ROUND } from "./rules/spells";

/** One of this game's strings. */
export function say(key: string, values?: TextValues): string {
  return t(`openquest.${key}`, values);
}

export function deny(key: string, values?: TextValues): never {
  return refuse(`openquest.refusals.${key}`, values);
}

function counted(unit: string, amount: number): string {
  const count = Math.round(amount * 10) / 10;
  return say(`time.${unit}${count === 1 ? "" : "s"}`, { count: count.toLocaleString(game.i18n.lang) });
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

/** The label of a field, and its hint if it has one, from `fields` and `hints` in `lang/`. */
function named(name: string): { name: string; label: string; hint?: string } {
  const hasHint = hasText(`openquest.hints.${name}`);
  return { name, label: say(`fields.${name}`), hint: hasHint ? say(`hints.${name}`) : undefined };
}

export function toggleField(name: string): Field {
  return { type: "toggle", ...named(name) };
}

export function wholeField(name: string, min = 0, max?: number): Field {
  return { type: "whole", ...named(name), min, max };
}

export function textField(name: string): Field & { type: "text" } {
  return { type: "text", ...named(name) };
}

/** A drop-down list whose options are named under `group`. */
export function listField(name: string, group: string, ids: readonly string[]): Field & { type: "select" } {
  return { type: "select", ...named(name), options: ids.map((id) => ({ value: id, label: say(`${group}.${id}`) })) };
}
