import morphdom from "morphdom";
import * as v from "valibot";
import { isElement, isTextBox } from "./controls";

const Parts = v.record(v.string(), v.custom<HTMLElement>(isElement));

/**
 * Brings a window's parts up to date in place. Foundry would swap them whole, losing half-typed text,
 * an open editor and a click in progress whenever anyone changed the document.
 * Returns `false`, having done nothing, if they aren't the parts that the window already shows.
 */
export function redrawInPlace(result: unknown, content: HTMLElement): boolean {
  const rendered = v.parse(Parts, result);
  const shown = [...content.querySelectorAll<HTMLElement>("[data-application-part]")];
  const pairs = shown.map((part) => [part, rendered[part.dataset.applicationPart ?? ""]] as const);
  if (pairs.length !== Object.keys(rendered).length || pairs.some(([, next]) => !next)) return false;
  for (const [part, next] of pairs) {
    if (next) morphdom(part, next, { getNodeKey, onBeforeElUpdated: shouldUpdate, childrenOnly: true });
  }
  return true;
}

function getNodeKey(node: Node): string | undefined {
  return isElement(node) ? (node.getAttribute("id") ?? node.dataset.key) : undefined;
}

function shouldUpdate(shown: HTMLElement, next: HTMLElement): boolean {
  if (isTextBox(shown) && isTextBox(next)) {
    const isBeingTyped = shown.value !== shown.defaultValue && shown.value !== next.value;
    // morphdom would leave this behind in a text area that was empty, which would then pass for typing.
    shown.defaultValue = next.defaultValue;
    shown.ariaInvalid = next.ariaInvalid;
    return !isBeingTyped;
  }
  if (shown.dataset.source === undefined) return true;
  // Rich text holds custom elements that build their own insides, so it is replaced whole or not at all.
  if (shown.dataset.source !== next.dataset.source && !isBeingEdited(shown)) {
    shown.dataset.source = next.dataset.source;
    shown.replaceChildren(...next.childNodes);
  }
  return false;
}

export function isBeingEdited(richText: HTMLElement): boolean {
  const editor = richText.querySelector("prose-mirror");
  // Systems use `open`, but the v13 types lack it, so the editable box counts too.
  return (
    editor !== null && (("open" in editor && editor.open === true) || editor.matches(":has([contenteditable=true])"))
  );
}
