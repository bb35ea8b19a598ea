import morphdom from "morphdom";
import * as v from "valibot";
import { isControl, isElement, isTextBox } from "./controls";
import { matchChildren } from "./match-children";
import { hasOpenEditor, isUnsaved } from "./unsaved";

const Parts = v.record(v.string(), v.custom<HTMLElement>(isElement));

/** Elements that redrawing leaves alone for now, each with the last drawing that it missed. */
const held = new WeakMap<HTMLElement, { holders: number; missed?: HTMLElement }>();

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
  for (const [part, next] of pairs) if (next) redraw(part, next);
  return true;
}

/** Keeps redrawing from an element until `work` is done. */
export async function holdStill(element: HTMLElement, work: () => Promise<unknown>): Promise<void> {
  const hold = held.get(element) ?? { holders: 0 };
  held.set(element, hold);
  hold.holders++;
  try {
    await work();
  } finally {
    if (--hold.holders === 0) {
      held.delete(element);
      if (hold.missed) redraw(element, hold.missed);
    }
  }
}

function redraw(shown: HTMLElement, next: HTMLElement): void {
  const hold = held.get(shown);
  if (hold) hold.missed = next;
  else if (shown.dataset.source !== undefined) redrawRichText(shown, next);
  else if (isTextBox(shown) && isTextBox(next)) redrawTextBox(shown, next);
  else if (isControl(shown)) morphdom(shown, next);
  else {
    // morphdom moves elements to reach the order that it wants, which costs them their focus.
    morphdom(shown, next, { onBeforeElChildrenUpdated: () => false });
    for (const [child, nextChild] of matchChildren(shown, next)) redraw(child, nextChild);
  }
}

function redrawTextBox(
  shown: HTMLInputElement | HTMLTextAreaElement,
  next: HTMLInputElement | HTMLTextAreaElement,
): void {
  const { defaultValue } = next;
  if (isUnsaved(shown)) next.value = shown.value;
  morphdom(shown, next);
  if (shown.defaultValue !== defaultValue) shown.defaultValue = defaultValue;
}

/** Rich text holds custom elements that build their own insides, so it is replaced whole or not at all. */
function redrawRichText(shown: HTMLElement, next: HTMLElement): void {
  if (shown.dataset.version === next.dataset.version || hasOpenEditor(shown)) return;
  Object.assign(shown.dataset, next.dataset);
  shown.replaceChildren(...next.childNodes);
}
