import * as v from "valibot";
import { actionName, type AnyAction } from "../actions/action";
import type { ChoiceTable, Choosing } from "../actions/choice";
import type { Field } from "../content/fields";
import type { Data } from "../data/json";
import { localize, localizeIfAny } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc } from "../world/documents";
import { formOf } from "./form";

/** The schemas of a table of choices, for `v.object`. */
export function schemasOf<Choices extends ChoiceTable>(
  choices: Choices,
): { [Name in keyof Choices]: Choices[Name]["schema"] };
export function schemasOf(choices: ChoiceTable): v.ObjectEntries {
  return Object.fromEntries(Object.entries(choices).map(([name, { schema }]) => [name, schema]));
}

/** Every step of a card is read each time that it is drawn. */
const choiceSchemas = new WeakMap<AnyAction, v.GenericSchema<Data>>();

/** A step's choices with their defaults filled in, or `undefined` if its action won't take them. */
export function readChoices(action: AnyAction, given: Data): Data | undefined {
  const schema = choiceSchemas.get(action) ?? v.object(schemasOf(action.choices ?? {}));
  choiceSchemas.set(action, schema);
  const parsed = v.safeParse(schema, given);
  return parsed.success ? parsed.output : undefined;
}

/** A sentence on what a value should have been, where its schema has no words of its own. */
function expectedBy({ type, expected }: v.BaseIssue<unknown>): string {
  const [known] = localizeIfAny(`expected.types.${type}`);
  return known ?? (expected ? localize("expected.like", { form: expected }) : localize("expected.other"));
}

/** Checks choices, and fills in their defaults. A refusal calls a choice by its label among `fields`, or else by name. */
export function parseChoices(
  action: Pick<AnyAction, "id" | "choices">,
  given: Data,
  fields: () => Field[] = () => [],
): Data {
  const { choices = {} } = action;
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(choices, name));
  if (unknown !== undefined) refuse("refusals.unknownChoice", { action: actionName(action.id), name: unknown });

  const schema = v.object(schemasOf(choices), () => localize("expected.given"));
  const parsed = v.safeParse(schema, given, { abortEarly: true, message: expectedBy });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const key = String(issue.path?.[0].key);
  const name = fields().find((field) => field.name === key)?.label ?? key;
  return refuse("refusals.badChoice", { name, expected: issue.message });
}

/** `parseChoices` for values that the action's own form shows. */
export function parseForm(action: AnyAction, choosing: Choosing<ActorDoc | null>): Data {
  return parseChoices(action, choosing.choices, () => formOf(action, choosing));
}

/** What an action suggests for the choices that haven't been made. */
export function suggestions(action: AnyAction, choosing: Choosing<ActorDoc | null>): Data {
  const suggested: Data = { ...action.suggest?.(choosing) };
  for (const [name, choice] of Object.entries(action.choices ?? {})) {
    if (!(name in choosing.choices)) suggested[name] ??= choice.suggest?.(choosing);
  }
  const isNew = ([name, value]: [string, unknown]): boolean => value !== undefined && !(name in choosing.choices);
  return Object.fromEntries(Object.entries(suggested).filter(isNew));
}

/**
 * The choices that an action starts from: those made, which must be right, over those that it suggests. A sheet can
 * hold what the action won't take. That stays in a box where it can be put right, and elsewhere gives way to the default.
 */
export function openingChoices(action: AnyAction, choosing: Choosing<ActorDoc | null>): Data {
  const suggested = Object.entries(suggestions(action, choosing));
  const unfit = suggested.filter(([name, value]) => !v.is(action.choices?.[name]?.schema ?? v.unknown(), value));
  const fit = suggested.filter((each) => !unfit.includes(each));
  const choices = parseChoices(action, { ...Object.fromEntries(fit), ...choosing.choices });
  const hasBox = ([name]: [string, unknown]): boolean =>
    formOf(action, { ...choosing, choices }).some(
      (field) => field.name === name && ["whole", "text"].includes(field.type),
    );
  return { ...choices, ...Object.fromEntries(unfit.filter(hasBox)) };
}
