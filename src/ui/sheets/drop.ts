import * as v from "valibot";
import { Refusal, refuse } from "../../engine";
import { inTurn, reportRefusals, warn, world } from "../../foundry";
import { isElement } from "../forms/controls";

const Dragged = v.object({ uuid: v.string() });

/** Hands the uuid of each document that is dropped on a window to `receive`, and not to Foundry, while it `isWanted`. */
export function interceptDrops(
  element: HTMLElement,
  receive: (uuid: string, event: DragEvent) => Promise<unknown>,
  isWanted = (): boolean => true,
): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  const onDrop = (event: DragEvent): void => {
    if (!isWanted()) return;
    const dragged: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const inEditor = event.composedPath().some((node) => "tagName" in node && node.tagName === "PROSE-MIRROR");
    if (inEditor || !v.is(Dragged, dragged)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void reportRefusals(() => receive(dragged.uuid, event));
  };
  element.addEventListener("drop", onDrop, { capture: true });
}

/**
 * Lets documents be dropped on a window, one after another. Foundry does this only for actor sheets, and for item
 * sheets from v14.
 */
export function acceptDrops(
  element: HTMLElement,
  receive: (document: unknown, event: DragEvent) => Promise<unknown>,
): void {
  const queue = `drops ${foundry.utils.randomID()}`;
  interceptDrops(element, (uuid, event) => inTurn(queue, async () => receive(await world.load(uuid), event)));
}

export function isFolder(document: unknown): document is Folder.Implementation {
  return document instanceof Folder;
}

/** What this user can see in a folder and in those within it: documents, or a compendium's index entries. */
export function entriesOf(folder: Folder.Implementation): unknown[] {
  // Asking a folder of compendia for its contents throws.
  if (folder.type === "Compendium") return [];
  const all: Folder.Implementation[] =
    (folder.pack ? game.packs.get(folder.pack)?.folders : game.folders)?.contents ?? [];
  const own: unknown[] = folder.contents;
  const isVisible = (each: unknown): boolean =>
    !!folder.pack || (each instanceof foundry.abstract.Document && each.testUserPermission(game.user, "LIMITED"));
  return [...own.filter(isVisible), ...all.filter(({ _source }) => _source.folder === folder.id).flatMap(entriesOf)];
}

export async function contentsOf(folder: Folder.Implementation): Promise<unknown[]> {
  const entries = v.parse(v.array(Dragged), entriesOf(folder));
  return (await Promise.all(entries.map(({ uuid }) => world.load(uuid)))).filter(Boolean);
}

/** Receives what was dropped or, for a folder, each thing in it. One refusal doesn't keep out the rest. */
export async function receiveEach(
  dropped: unknown,
  receive: (document: unknown, index: number) => Promise<unknown>,
): Promise<void> {
  const documents = isFolder(dropped) ? await contentsOf(dropped) : [dropped];
  if (isFolder(dropped) && documents.length === 0) refuse("refusals.emptyFolder", { folder: dropped.name });
  const refusals = new Set<string>();
  for (const [index, document] of documents.entries()) {
    try {
      await receive(document, index);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.add(error.message);
    }
  }
  for (const message of refusals) warn(message);
}

/** Lets each `data-drag-item` row be dragged as the item whose uuid it gives. */
export function allowDrags(element: HTMLElement): void {
  element.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const uuid = isElement(target) && target.dataset.dragItem;
    if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
  });
}
