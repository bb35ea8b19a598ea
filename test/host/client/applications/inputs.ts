import { fieldViews, type DataField } from "../../common/fields/field";
import { BooleanField, HTMLField, NumberField, SetField, StringField } from "../../common/fields/index";
import { choicesOf } from "../../common/fields/simple";
import { isObject, text, type Data } from "../../common/objects";
import { lacks } from "../../common/runtime";
import { fragment, h } from "../core/dom";
import { game } from "../core/state";

function translated(value: unknown, localize: unknown): string {
  return localize ? game.i18n.localize(text(value ?? "")) : text(value ?? "");
}

function configure<T extends HTMLElement>(element: T, config: Data, extra: string[] = []): T {
  for (const key of ["name", "id", "placeholder", ...extra]) {
    if (config[key] !== undefined && config[key] !== null) element.setAttribute(key, text(config[key]));
  }
  for (const key of ["disabled", "readonly", "required", "autofocus"]) element.toggleAttribute(key, !!config[key]);
  for (const [key, value] of Object.entries((config.aria ?? {}) as Data))
    element.setAttribute(`aria-${key}`, text(value));
  if (config.classes) element.className = text(config.classes);
  Object.assign(element.dataset, config.dataset);
  return element;
}

export function createTextInput(config: Data): HTMLInputElement {
  return configure(h("input", { type: "text" }), config, ["value"]);
}

export function createNumberInput(config: Data): HTMLInputElement {
  return configure(h("input", { type: "number", step: "any" }), config, ["value", "min", "max", "step"]);
}

export function createCheckboxInput(config: Data): HTMLInputElement {
  return configure(h("input", { type: "checkbox", checked: !!config.value }), config);
}

export function createTextareaInput(config: Data): HTMLTextAreaElement {
  return configure(h("textarea", {}, text(config.value ?? "")), config, ["rows"]);
}

export function createSelectInput(config: Data): HTMLSelectElement {
  return configure(h("select", {}, optionElements(config.options, { ...config, selected: config.value })), config);
}

/** In a list of plain values, each option's value is its index. */
export function optionElements(choices: unknown, config: Data): HTMLElement[] {
  const { valueAttr = "value", labelAttr = "label", selected, blank, localize, sort, inverted } = config;
  const chosen = (selected instanceof Set ? [...(selected as Set<unknown>)] : [selected].flat()).map(text);
  const options = Object.entries(choices as Data).map((pair) => {
    const [key, entry] = inverted ? [text(pair[1]), pair[0]] : pair;
    const hasOwnValue = isObject(entry) && (Array.isArray(choices) || "valueAttr" in config);
    const value = text(hasOwnValue ? (entry[text(valueAttr)] ?? key) : key);
    const label = translated(isObject(entry) ? entry[text(labelAttr)] : entry, localize);
    const { selected: isMarked, disabled } = isObject(entry) ? entry : ({} as Data);
    return h("option", { value, selected: chosen.includes(value) || !!isMarked, disabled: !!disabled }, label);
  });
  if (sort) options.sort((a, b) => a.text.localeCompare(b.text));
  return typeof blank === "string" ? [h("option", { value: "" }, translated(blank, localize)), ...options] : options;
}

export function createFormGroup({ label, hint, input, rootId, localize, classes = [], stacked }: Data): HTMLElement {
  const control = input as HTMLElement;
  if (rootId) control.id ||= `${text(rootId)}-${control.getAttribute("name")}`;
  return h(
    "div",
    { class: ["form-group", ...(classes as string[]), ...(stacked ? ["stacked"] : [])].join(" ") },
    h("label", { for: control.id || undefined }, translated(label, localize)),
    h("div", { class: "form-fields" }, control),
    !!hint && h("p", { class: "hint" }, translated(hint, localize)),
  );
}

/** Foundry has tag boxes for these. A list of choices, or else typed JSON, submits the same value. */
function setInput({ element }: SetField, config: Data): HTMLElement {
  const value = [...((config.value ?? []) as Iterable<unknown>)];
  const choices = config.options ?? config.choices ?? choicesOf(element);
  if (!choices) return createTextInput({ ...config, value: JSON.stringify(value), dataset: { dtype: "JSON" } });
  return configure(
    h("select", { multiple: true }, optionElements(asOptions(choices), { ...config, selected: value })),
    config,
  );
}

function asOptions(choices: unknown): unknown {
  return Array.isArray(choices)
    ? choices.map((value: unknown) => (isObject(value) ? value : { value, label: value }))
    : choices;
}

function inputFor(field: DataField, given: Data): HTMLElement {
  const config: Data = {
    name: field.fieldPath,
    ...given,
    value: given.value ?? ("value" in given ? null : field.getInitialValue({})),
  };
  if (field instanceof SetField) return setInput(field, config);
  const choices = config.choices ?? choicesOf(field);
  if (choices || config.options) {
    const options = config.options ?? asOptions(choices);
    const blank = !field.required || (field as StringField).blank || field.nullable ? "" : undefined;
    return createSelectInput({
      blank,
      ...config,
      options,
      ...(field instanceof NumberField && { dataset: { dtype: "Number" } }),
    });
  }
  if (field instanceof BooleanField) return createCheckboxInput(config);
  if (field instanceof NumberField) {
    return createNumberInput({
      min: field.min,
      max: field.max,
      step: field.step ?? (field.integer ? 1 : "any"),
      ...config,
    });
  }
  if (config.elementType === "textarea") return createTextareaInput(config);
  if (field instanceof HTMLField) {
    const editor = configure(document.createElement("prose-mirror"), config, ["value"]);
    editor.toggleAttribute("toggled", !!config.toggled);
    if (config.toggled) editor.append(fragment(text(config.enriched ?? config.value ?? "")));
    return editor;
  }
  return field instanceof StringField ? createTextInput(config) : lacks(`an input for ${field.constructor.name}`);
}

export function installFieldViews(): void {
  fieldViews.input = inputFor;
  fieldViews.group = (field, group, input) =>
    createFormGroup({
      ...group,
      label: group.label ?? (field.label || field.fieldPath),
      hint: group.hint ?? field.hint,
      input: group.input ?? field.toInput(input),
    });
}
