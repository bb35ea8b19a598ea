// The kinds of choice that are plain values. Each has a default, unless it is wrapped in `required` or `optional`.
import * as v from "valibot";
import type { Choice, ChoiceTraits, Choosing } from "../actions/choice";
import type { FieldOption } from "../content/fields";
import type { Scalar } from "../data/json";
import { MAX_WHOLE } from "../data/limits";
import { stringsOf } from "../games/strings";
import { localize } from "../text/localize";
import { type Guarded, shownTo } from "../visibility/restricted";

type WithDefault<Value> = ChoiceTraits<Value> & { default?: Value };

export function wholeSchema(min: number, max = MAX_WHOLE): v.GenericSchema<number> {
  const expected = (): string => localize("expected.whole", { min, max });
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected), v.maxValue(max, expected));
}

/** From 0, up to the limit that sheets share. Its default is 0, or the nearest that it can be. */
export function wholeChoice(traits: WithDefault<number> & { min?: number; max?: number } = {}): Choice<number> {
  const { min = 0, max = MAX_WHOLE, default: usual = Math.max(0, min), ...rest } = traits;
  return { ...rest, schema: v.optional(wholeSchema(min, max), usual), control: () => ({ type: "whole", min, max }) };
}

/** Sheets take text of any length, so only a choice that never carries theirs may have a `max`. */
export function textChoice(traits: WithDefault<string> & { max?: number; long?: boolean } = {}): Choice<string> {
  const { max = Infinity, long, default: usual = "", ...rest } = traits;
  const tooLong = (): string => localize("expected.shortText", { max });
  const schema = v.optional(v.pipe(v.string(), v.trim(), v.maxLength(max, tooLong)), usual);
  return { ...rest, schema, control: () => ({ type: "text", long }) };
}

export function toggleChoice({ default: usual = false, ...rest }: WithDefault<boolean> = {}): Choice<boolean> {
  return { ...rest, schema: v.optional(v.boolean(), usual), control: () => ({ type: "toggle" }) };
}

interface OptionTraits {
  /** Its options. If there are none, the dialog leaves it out. */
  options?(choosing: Choosing): readonly Guarded<FieldOption | undefined>[];
  /** A drop-down list, which is the default, or buttons side by side or stacked. */
  style?: "list" | "buttons" | "stacked";
}

interface ListedTraits extends OptionTraits {
  /** In place of `options`: where the label of each value is, among its game's strings. */
  labels?: string;
}

function optionsFor(choosing: Choosing, traits: ListedTraits, values: readonly Scalar[]): FieldOption[] {
  // An empty field would tell its user that something is hidden, so their options are counted as they see them.
  if (traits.options) return shownTo<FieldOption[]>(choosing, traits.options(choosing));
  return traits.labels === undefined ? [] : stringsOf(choosing.gameId).optionsOf(traits.labels, values);
}

function pickOne(traits: ListedTraits, values: readonly Scalar[] = []): NonNullable<Choice["control"]> {
  return (choosing) => {
    const options = optionsFor(choosing, traits, values);
    const { style = "list" } = traits;
    if (options.length === 0) return undefined;
    return style === "list" ? { type: "select", options } : { type: "choice", options, stacked: style === "stacked" };
  };
}

/** As a link or a macro must write them. */
function oneOf(values: readonly Scalar[]): string {
  return localize("expected.oneOf", { values: values.join(", ") });
}

/** One of a fixed list, by default the first. */
export function oneOfChoice<const Value extends string | number | boolean>(
  values: readonly Value[],
  traits: WithDefault<NoInfer<Value>> & ListedTraits = {},
): Choice<Value> {
  const expected = (): string => oneOf(values);
  const isListed = (given: unknown): boolean => values.some((value) => value === given);
  const schema = v.pipe(v.optional(v.unknown(), traits.default ?? values[0]), v.custom<Value>(isListed, expected));
  return { ...traits, schema, control: pickOne(traits, values) };
}

/** One of a list that the world decides: an id, a uuid or a name, or "" for none. */
export function referenceChoice(traits: WithDefault<string> & OptionTraits = {}): Choice<string> {
  return { ...traits, schema: v.optional(v.string(), traits.default ?? ""), control: pickOne(traits) };
}

/** The id or uuid of the item that the action uses. Whatever starts the action from an item fills it in. */
export function itemChoice(traits: ChoiceTraits<string> & OptionTraits = {}): Choice<string> {
  return { ...referenceChoice(traits), role: "item" };
}

interface ManyTraits<Value> extends ChoiceTraits<Value[]>, Omit<ListedTraits, "style"> {
  max?: number;
  /** The key of what to say when there is nothing to pick. With none, the dialog then leaves it out. */
  empty?: string;
}

function pickMany<Value>(traits: ManyTraits<Value>, values: readonly Scalar[] = []): NonNullable<Choice["control"]> {
  return (choosing) => {
    const options = optionsFor(choosing, traits, values);
    if (options.length === 0 && !traits.empty) return undefined;
    return {
      type: "pick",
      options,
      many: true,
      empty: traits.empty ? localize(`${choosing.gameId}.${traits.empty}`) : "",
    };
  };
}

/** Any number of a fixed list. */
export function manyOfChoice<const Value extends string>(
  values: readonly Value[],
  traits: ManyTraits<NoInfer<Value>> = {},
): Choice<Value[]> {
  const schema = v.optional(
    v.pipe(v.array(v.picklist(values, () => oneOf(values))), v.maxLength(traits.max ?? Infinity)),
    [],
  );
  return { ...traits, schema, control: pickMany(traits, values) };
}

/** Any number of ids or uuids. */
export function referencesChoice(traits: ManyTraits<string> = {}): Choice<string[]> {
  const schema = v.optional(v.pipe(v.array(v.string()), v.maxLength(traits.max ?? Infinity)), []);
  return { ...traits, schema, control: pickMany(traits) };
}

/** The uuid of a fight, by default the one in view. */
export function combatChoice(): Choice<string> {
  return { schema: v.optional(v.string(), ""), role: "combat", suggest: ({ screen }) => screen.combat?.uuid ?? "" };
}

/** Any value that a wizard or an earlier step hands over. It has no control, and a default only if its schema does. */
export function dataChoice<Value>(
  schema: v.GenericSchema<unknown, Value>,
  traits: ChoiceTraits<NoInfer<Value>> = {},
): Choice<Value> {
  return { ...traits, schema };
}

/** The same choice with no default. */
export function required<Value>(choice: Choice<Value>): Choice<Value> {
  const given = v.nonOptional(v.unknown(), () => localize("expected.given"));
  return { ...choice, schema: v.pipe(given, choice.schema) };
}

/** The same choice, which is `undefined` when it is left out. */
export function optional<Value>(choice: Choice<Value>): Choice<Value | undefined> {
  return { ...choice, schema: v.optional(v.pipe(v.unknown(), choice.schema)) };
}

/** The same choice, for a button or a macro to make. */
export function withoutControl<Value>(choice: Choice<Value>): Choice<Value> {
  return { ...choice, control: undefined };
}
