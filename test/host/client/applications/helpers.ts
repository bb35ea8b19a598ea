import Handlebars from "handlebars";
import type { DataField } from "../../common/fields/field";
import { isEmpty, text, type Data } from "../../common/objects";
import { mistake } from "../../common/runtime";
import { fragment, h } from "../core/dom";
import { record } from "../core/recorder";
import { game } from "../core/state";
import { createNumberInput, optionElements } from "./inputs";
import { rendering } from "./templates";

type Helper = (args: unknown[], hash: Data) => unknown;

const markup = (element: unknown): Handlebars.SafeString => new Handlebars.SafeString((element as Element).outerHTML);

/** A missing field is reported, and leaves a gap in the form. */
function fieldMarkup(value: unknown, draw: (field: DataField) => unknown): Handlebars.SafeString | undefined {
  if (value) return markup(draw(value as DataField));
  mistake("a template gives formInput or formGroup a field that does not exist.");
  return undefined;
}

/** All of Foundry's helpers that the host has. A template that uses any other fails. */
const HELPERS: Record<string, Helper> = {
  eq: ([a, b]) => a === b,
  ne: ([a, b]) => a !== b,
  lt: ([a, b]) => (a as number) < (b as number),
  gt: ([a, b]) => (a as number) > (b as number),
  lte: ([a, b]) => (a as number) <= (b as number),
  gte: ([a, b]) => (a as number) >= (b as number),
  not: ([value]) => !value,
  and: (values) => values.every(Boolean),
  or: (values) => values.some(Boolean),
  ifThen: ([test, yes, no]) => (test ? yes : no),
  checked: ([value]) => (value ? "checked" : ""),
  disabled: ([value]) => (value ? "disabled" : ""),
  object: (_, hash) => hash,
  // As in Foundry, what is joined is not escaped.
  concat: (values) => new Handlebars.SafeString(values.join("")),
  localize([key], hash) {
    const id = key instanceof Handlebars.SafeString ? key.toString() : (key as string);
    return isEmpty(hash) ? game.i18n.localize(id) : game.i18n.format(id, hash);
  },
  numberFormat: ([value], { decimals = 0, sign }) =>
    (sign && Number(value) >= 0 ? "+" : "") + Number(value).toFixed(Number(decimals)),
  numberInput: ([value], { class: classes, ...config }) => markup(createNumberInput({ ...config, classes, value })),
  selectOptions: ([choices], hash) =>
    new Handlebars.SafeString(h("select", {}, optionElements(choices, hash)).innerHTML),
  // The V1 editor, which only shows its text in an ApplicationV2.
  editor: ([html]) =>
    markup(h("div", { class: "editor" }, h("div", { class: "editor-content" }, fragment(text(html ?? ""))))),
  formInput: ([value], hash) => fieldMarkup(value, (field) => field.toInput(hash)),
  formGroup([value], { label, hint, rootId, stacked, units, classes, ...input }) {
    const group = {
      label,
      hint,
      rootId,
      stacked,
      units,
      localize: input.localize,
      classes: classes ? text(classes).split(" ") : [],
    };
    return fieldMarkup(value, (field) => field.toFormGroup(group, input));
  },
};

export function registerHelpers(): void {
  for (const [name, helper] of Object.entries({ ...HELPERS, formField: HELPERS.formGroup! })) {
    Handlebars.registerHelper(name, (...args: unknown[]) => {
      if (rendering.isSystemTemplate) record(`helper:${name}`);
      const { hash } = args.pop() as { hash: Data };
      return helper(args, hash);
    });
  }
}
