import { parseDice } from "../../dice";
import { localize, MAX_WHOLE, refuse } from "../../engine";

/** An input, a text area, a select or Foundry's rich text editor. */
export type Control = HTMLElement & { value: string };

// Nodes in a detached window belong to another realm, where `instanceof` fails.
export function isElement(node: unknown): node is HTMLElement {
  return typeof node === "object" && node !== null && "tagName" in node;
}

export function isControl(node: unknown): node is Control {
  return isElement(node) && node.matches("input[name], textarea[name], select[name], prose-mirror[name]");
}

export function isTextBox(node: unknown): node is HTMLInputElement | HTMLTextAreaElement {
  return isElement(node) && node.matches("input[type=text], textarea");
}

export function isTickBox(node: unknown): node is HTMLInputElement {
  return isElement(node) && node.matches("input[type=checkbox], input[type=radio]");
}

export function nameOf(control: Control): string {
  return control.getAttribute("name") ?? "";
}

/**
 * What a control holds, or a refusal that names it. Numbers are typed into text boxes marked
 * `data-whole`, because a browser's number box can turn "2,5" into 25.
 */
export function readControl(control: Control): string | number | boolean {
  if (isTickBox(control) && control.type === "checkbox") return control.checked;
  const typed = control.value.trim();
  const reject = (expected: string): never =>
    refuse(typed ? "refusals.badField" : "refusals.emptyField", { label: labelOf(control), typed, expected });

  if ("whole" in control.dataset) {
    const { min, max } = rangeOf(control);
    const whole = parseWhole(typed);
    return whole >= min && whole <= max ? whole : reject(localize("expected.whole", { min, max }));
  }
  if ("dice" in control.dataset && typed && !parseDice(typed)) return reject(localize("expected.dice"));
  if (control.hasAttribute("required") && !typed) return reject(localize("expected.given"));
  return control.value;
}

/** `NaN` for anything but digits with an optional sign. */
function parseWhole(typed: string): number {
  return /^[-+−]?\d+$/.test(typed) ? Number(typed.replace("−", "-")) : NaN;
}

function rangeOf({ dataset }: Control): { min: number; max: number } {
  return { min: Number(dataset.min || 0), max: Number(dataset.max || MAX_WHOLE) };
}

export function withinRange(box: Control, amount: number): number {
  const { min, max } = rangeOf(box);
  return Math.min(Math.max(amount, min), max);
}

function labelOf(control: Control): string {
  const label = isTextBox(control) ? control.labels?.[0] : undefined;
  return (control.ariaLabel ?? (label?.querySelector(".label") ?? label)?.textContent ?? nameOf(control)).trim();
}

/** Handles a `data-action="step"` button, which moves the number beside it by `data-by`. */
export function stepNumber(button: HTMLElement): Control | null {
  const box = button.closest(".stepper")?.querySelector<HTMLInputElement>("input[data-whole]");
  if (!box) return null;
  box.value = String(withinRange(box, (parseWhole(box.value.trim()) || 0) + Number(button.dataset.by)));
  return box;
}

/**
 * Keeps Tab and Space from Foundry's key bindings. Every button of a sheet that can't be edited
 * is disabled, so those that only show something are links with `role="button"`, which this lets keys press.
 */
export function useKeyboard(element: HTMLElement): void {
  element.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!isElement(target) || !["Tab", "Enter", " "].includes(key)) return;
    event.stopPropagation();
    if (key === "Tab" || !target.matches("a[role=button]")) return;
    event.preventDefault();
    target.click();
  });
}
