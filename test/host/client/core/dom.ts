import DOMPurify from "dompurify";

export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element. Strings become text, never HTML; an `onclick` attribute becomes a listener. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

export function nodes(child: Child): (Node | string)[] {
  return Array.isArray(child) ? child.flatMap(nodes) : child ? [child] : [];
}

export function fragment(html: string): DocumentFragment {
  return document.importNode(Object.assign(h("template"), { innerHTML: html }).content, true);
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes.includes(" ") ? classes : `fa-solid ${classes}`, inert: true });
}

export function button(action: string, label: string, attributes: Attributes = {}): HTMLButtonElement {
  return h("button", { type: "button", "data-action": action, ...attributes }, label);
}

export function iconButton(action: string, label: string, glyph: string, attributes: Attributes = {}): HTMLElement {
  const common = { type: "button", class: "icon", "data-action": action, "aria-label": label, title: label };
  return h("button", { ...common, ...attributes }, icon(glyph));
}

export function labelled(label: string, control: HTMLElement, hint?: string): HTMLElement {
  control.id ||= `field-${crypto.randomUUID()}`;
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: control.id }, label),
    h("div", { class: "form-fields" }, control),
    hint && h("p", { class: "hint" }, hint),
  );
}

export function select(
  attributes: Attributes,
  choices: [value: string, label: string][],
  chosen?: string,
): HTMLElement {
  return h(
    "select",
    attributes,
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    SANITIZE_DOM: false,
    FORBID_TAGS: ["style"],
    ADD_TAGS: ["prose-mirror"],
    ADD_ATTR: ["toggled", "autofocus"],
  });
}

export function parseHTML(html: string): Element | HTMLCollection | undefined {
  const { children } = fragment(html);
  return children.length > 1 ? children : children[0];
}
