import * as v from "valibot";
import type { Data } from "../ledger/change";
import { loadDocument } from "../lookup";
import { reportingRefusals } from "../refusal";
import { isElement } from "./controls";

const Dragged = v.object({ uuid: v.string() });

/** Lets documents be dropped on a window. Foundry does this only for actor sheets, and for item sheets from v14. */
export function acceptDrops(element: HTMLElement, receive: (document: unknown) => Promise<unknown>): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  const onDrop = (event: DragEvent): void => {
    const dragged: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const inEditor = event.composedPath().some((node) => "tagName" in node && node.tagName === "PROSE-MIRROR");
    if (inEditor || !v.is(Dragged, dragged)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void reportingRefusals(async () => receive(await loadDocument(dragged.uuid)));
  };
  element.addEventListener("drop", onDrop, { capture: true });
}

/** Lets each `data-drag-item` row be dragged as the item whose uuid it gives. */
export function allowDrags(element: HTMLElement): void {
  element.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const uuid = isElement(target) && target.dataset.dragItem;
    if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
  });
}

/** The data for a new copy of an item, which remembers the compendium entry that it came from. */
export function copyOf(item: Item.Implementation, system: Data = {}): Data & { name: string; type: Item.SubType } {
  const copy = game.items.fromCompendium(item, { clearFolder: true });
  return { ...copy, name: item.name, type: item.type, system: { ...item._source.system, ...system } };
}
