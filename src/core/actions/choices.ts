import * as v from "valibot";
import { MAX_WHOLE } from "../data/fields";
import type { Data } from "../ledger/change";
import { refuse } from "../refusal";
import type { Field } from "../sheets/fields";
import { t } from "../text";
import type { AnyAction } from "./action";

export const MAX_TARGETS = 100;

/** A whole number from `min` up to `max`, by default the limit that sheets share. */
export function wholeChoice(min: number, max = MAX_WHOLE): v.GenericSchema<number> {
  const expected = (): string => t("expected.whole", { min, max });
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected), v.maxValue(max, expected));
}

/** Sheets take text of any length, so only a choice that never carries theirs may have a `max`. */
export function textChoice(max = Infinity): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.trim(),
    v.maxLength(max, () => t("expected.shortText", { max })),
  );
}

export const tickChoice = v.optional(v.boolean(), false);
export const lineChoice = v.optional(textChoice(), "");
/** An id or a uuid, or "" for none. */
export const idChoice = v.optional(v.string(), "");
export const countChoice = v.optional(wholeChoice(0), 0);
export const amountChoice = v.optional(wholeChoice(0), 1);

/** The uuids of different actors. */
export const targetsChoice = v.optional(
  v.pipe(
    v.array(v.string()),
    v.maxLength(MAX_TARGETS, () => t("expected.targets", { max: MAX_TARGETS })),
    v.transform((uuids) => [...new Set(uuids)]),
  ),
  [],
);

/** Checks choices, and fills in their defaults. A refusal calls a choice by its label among `fields`, or else by name. */
export function parseChoices(action: AnyAction, raw: Data, fields: () => Field[] = () => []): Data {
  const unknown = Object.keys(raw).find((name) => !Object.hasOwn(action.choices, name));
  if (unknown !== undefined) refuse("refusals.unknownChoice", { action: action.id, name: unknown });
  const expected = (issue: v.BaseIssue<unknown>): string => issue.expected ?? issue.type;
  const schema = v.object(action.choices, () => t("expected.given"));
  const parsed = v.safeParse(schema, raw, { abortEarly: true, message: expected });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const key = String(issue.path?.[0].key);
  const name = fields().find((field) => field.name === key)?.label ?? key;
  return refuse("refusals.badChoice", { name, expected: issue.message });
}

/**
 * The choices that an action starts from: those `made`, which must be right, over those that it suggests. A sheet can
 * hold what the action won't take. That stays in a box where it can be put right, and elsewhere gives way to the default.
 */
export function openingChoices(action: AnyAction, subject: unknown, made: Data): Data {
  const suggested = Object.entries(action.suggest?.(subject, made) ?? {}).filter(([name]) => !(name in made));
  const unfit = suggested.filter(([name, value]) => !v.is(action.choices[name] ?? v.unknown(), value));
  const fit = suggested.filter((each) => !unfit.includes(each));
  const choices = parseChoices(action, { ...Object.fromEntries(fit), ...made });
  const hasBox = ([name]: [string, unknown]): boolean =>
    action.form?.(subject, choices).some((field) => field.name === name && ["whole", "text"].includes(field.type)) ??
    false;
  return { ...choices, ...Object.fromEntries(unfit.filter(hasBox)) };
}

/** `parseChoices` for values that the action's own form shows. */
export function parseForm(action: AnyAction, subject: unknown, values: Data): Data {
  return parseChoices(action, values, () => action.form?.(subject, values) ?? []);
}

/** Turns the documents among a macro's choices into uuids. A token stands for its actor. */
export function plainChoices(choices: Data): Data {
  const given = Object.entries(choices).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, plain(value)]));
}

function plain(value: unknown): unknown {
  if (Array.isArray(value) || value instanceof Set) return [...value].map(plain);
  if (typeof value !== "object" || value === null) return value;
  if (!(value instanceof Item) && "actor" in value && value.actor instanceof Actor) return value.actor.uuid;
  return value instanceof foundry.abstract.Document ? value.uuid : value;
}
