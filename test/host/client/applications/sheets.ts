import { isDocumentName } from "../../common/hierarchy";
import type { Data } from "../../common/objects";
import { runtime } from "../../common/runtime";
import { performIntegerSort } from "../../common/utils";
import { CONFIG } from "../core/config";
import { closest } from "../core/dom";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import type { ActiveEffect } from "../documents/active-effect";
import type { Actor } from "../documents/actor";
import type { BaseDocument } from "../documents/document";
import type { Item } from "../documents/item";
import type { TokenDocument } from "../documents/token";
import { DocumentSheetV2 } from "./document-sheet";
import { DragDrop, setDragData } from "./drag-drop";
import type { RenderOptions } from "./options";
import { TextEditor } from "./text-editor";

/** The drag and drop that actor sheets have, and that item sheets gain in v14. */
export class DragDropSheet extends DocumentSheetV2 {
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: {
        dragstart: (selector) => this._canDragStart(selector),
        drop: (selector) => this._canDragDrop(selector),
      },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector?: string | null): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector?: string | null): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): void {
    if (closest(event, "[data-link]")) return;
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.document.collections.effects?.get(effectId) ?? this.document.collections.items?.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return null;
    return isDocumentName(data.type)
      ? this._onDropDocument(event, await CONFIG[data.type].documentClass.fromDropData(data))
      : null;
  }

  async _onDropDocument(event: DragEvent, document: BaseDocument): Promise<unknown> {
    return document.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, document as ActiveEffect) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    if (!this.document.isOwner || effect.target === this.document || effect.parent === this.document) return null;
    return (await this.document.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }
}

export class ActorSheetV2 extends DragDropSheet {
  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): TokenDocument | null {
    return this.actor.token;
  }
  override get title(): string {
    return this.token ? `[Token] ${super.title}` : super.title;
  }

  override async _onDropDocument(event: DragEvent, document: BaseDocument): Promise<unknown> {
    if (document.documentName === "Item") return this._onDropItem(event, document as Item);
    if (document.documentName === "Actor") return this._onDropActor(event, document);
    return document.documentName === "Folder"
      ? this._onDropFolder(event, document)
      : super._onDropDocument(event, document);
  }

  _onDropActor(_event: DragEvent, _actor: BaseDocument): Promise<unknown> {
    return Promise.resolve(null);
  }
  _onDropFolder(_event: DragEvent, _folder: BaseDocument): Promise<unknown> {
    return Promise.resolve(null);
  }

  /** An item from another actor is copied, not moved. It keeps its id unless that is taken. */
  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const data = item.inCompendium ? game.items.fromCompendium(item, { clearFolder: true, keepId }) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data], { keepId }))[0] ?? null;
  }

  _onSortItem(event: DragEvent, item: Item): Promise<BaseDocument[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!row || !target || target.id === item.id) return undefined;
    const siblings = [...row.parentElement!.children]
      .flatMap((sibling) => this.actor.items.get((sibling as HTMLElement).dataset.itemId) ?? [])
      .filter(({ id }) => id !== item.id);
    const updates = performIntegerSort(item, { target, siblings }).map(({ target: { id }, update }) => ({
      ...update,
      _id: id,
    }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.document as Item;
  }
  get actor(): Actor | null {
    return this.item.actor;
  }
}

export function giveItemSheetsDragDrop(): void {
  if (runtime.generation < 14) return;
  Object.setPrototypeOf(ItemSheetV2, DragDropSheet);
  Object.setPrototypeOf(ItemSheetV2.prototype, DragDropSheet.prototype);
}
