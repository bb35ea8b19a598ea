import { isElement } from "./controls";
import { hasOpenEditor, unsavedIn } from "./unsaved";

/**
 * Gives `shown` the children of `next`, keeping each element of its own that is there too. Whatever has the focus
 * or an open editor is never moved. Returns each element that was kept, with its new drawing.
 */
export function matchChildren(shown: HTMLElement, next: HTMLElement): [HTMLElement, HTMLElement][] {
  const spare = new Map<string, HTMLElement[]>();
  for (const child of childrenOf(shown)) {
    const identity = identityOf(child);
    if (!spare.get(identity)?.push(child)) spare.set(identity, [child]);
  }
  const matches = new Map(childrenOf(next).map((child) => [child, spare.get(identityOf(child))?.shift()] as const));
  for (const child of [...spare.values()].flat()) discard(child);

  let place = shown.firstChild;
  for (const child of Array.from(next.childNodes)) {
    const match = isElement(child) ? matches.get(child) : undefined;
    if (match) {
      place = bringTo(place, match);
    } else if (!isElement(child) && place?.nodeType === child.nodeType) {
      if (place.nodeValue !== child.nodeValue) place.nodeValue = child.nodeValue;
      place = place.nextSibling;
    } else {
      shown.insertBefore(child, place);
    }
  }
  for (const text of nodesFrom(place, null)) text.remove();
  return [...matches].flatMap(([child, match]) => (match ? [[match, child]] : []));
}

function childrenOf({ children }: HTMLElement): HTMLElement[] {
  return [...children].filter(isElement);
}

/** What tells an element from its siblings. Those that are alike are matched in order. */
function identityOf(element: HTMLElement): string {
  const { tagName, id, dataset, classList } = element;
  const key = id || (dataset.rowKey ?? dataset.key);
  if (key) return `${tagName} ${key}`;
  const control = tagName === "LABEL" ? element.querySelector("[name]") : element;
  const name = control?.getAttribute("name")?.replace(/\.\d+\./, "..");
  return [tagName, tagName === "DIV" && classList[0], name, dataset.action, dataset.act, dataset.tab].join();
}

/** What was being typed in it is saved first. */
function discard(element: HTMLElement): void {
  for (const control of unsavedIn(element)) control.dispatchEvent(new Event("change", { bubbles: true }));
  element.remove();
}

/** Puts an element where an earlier sibling is, and gives the node that then follows it. */
function bringTo(place: ChildNode | null, element: HTMLElement): ChildNode | null {
  const between = nodesFrom(place, element);
  const isInUse = (): boolean => element.contains(element.ownerDocument.activeElement) || hasOpenEditor(element);
  if (between.some(isElement) && !isInUse()) place?.before(element);
  else if (between.length > 0) element.after(...between);
  return element.nextSibling;
}

function nodesFrom(first: ChildNode | null, end: ChildNode | null): ChildNode[] {
  const nodes: ChildNode[] = [];
  for (let node = first; node && node !== end; node = node.nextSibling) nodes.push(node);
  return nodes;
}
