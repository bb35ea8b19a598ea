import { COLLECTIONS, WORLD_DOCUMENTS, type DocumentName } from "../../common/hierarchy";
import type { Data } from "../../common/objects";
import { menuActions, type MenuAction, type MenuEntry } from "../applications/context-menu";
import { DragDrop } from "../applications/drag-drop";
import { TextEditor } from "../applications/text-editor";
import { CONFIG } from "../core/config";
import { button, closest, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import type { Actor } from "../documents/actor";
import type { BaseDocument } from "../documents/document";
import type { WorldCollection } from "../documents/world-collections";
import { askForOwnership } from "./document-dialogs";
import { entryList, type Entry } from "./entry-list";
import { AbstractSidebarTab } from "./panel";
import { placeToken } from "./token-list";

export class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };
  readonly #addedEntries: MenuEntry[] = [];

  get #documentName(): DocumentName {
    return WORLD_DOCUMENTS.find((name) => COLLECTIONS[name] === this.tabName)!;
  }
  get collection(): WorldCollection {
    return game.collections.get(this.#documentName)!;
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const [type, collection] = [this.#documentName, this.collection];
    const { documentClass } = collection;
    const creators = [
      button("createEntry", `Create ${game.i18n.localize(documentClass.metadata.label)}`, {
        class: "create-entry",
        onclick: () => documentClass.createDialog(),
      }),
      button("createFolder", "Create Folder", {
        class: "create-folder",
        onclick: () => CONFIG.Folder.documentClass.createDialog({ type }),
      }),
    ];
    const list = entryList({
      type,
      entries: collection
        .filter(({ visible }) => visible)
        .map(({ _source, uuid, name }) => ({ ...(_source as unknown as Entry), uuid, name })),
      folders: game.folders.filter((folder) => folder.type === type),
      showEmptyFolders: game.user.isGM,
      actions: ({ _id }) => this.#actions(collection.get(_id)!),
    });
    const header = h(
      "header",
      { class: "directory-header" },
      h("div", { class: "header-actions action-buttons flexrow" }, game.user.isGM && creators),
    );
    return Promise.resolve([header, list, h("footer", { class: "directory-footer action-buttons" })]);
  }

  override _onFirstRender(): Promise<void> {
    this.collection.apps.push(this);
    game.folders.apps.push(this);
    Hooks.callAll(`get${this.#documentName}ContextOptions`, this, this.#addedEntries);
    new DragDrop({
      permissions: { drop: () => game.user.isGM },
      callbacks: { drop: (event) => this._onDrop(event) },
    }).bind(this.element);
    return Promise.resolve();
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (data.type !== this.#documentName) return;
    const { collection } = this;
    const document = await collection.documentClass.fromDropData(data);
    const folder = closest(event, "[data-folder-id]")?.dataset.folderId ?? null;
    if (collection.get(document.id) === document) await document.update({ folder });
    else await collection.documentClass.create({ ...collection.fromCompendium(document), folder });
  }

  #actions(document: BaseDocument): MenuAction[] {
    const row = this.element?.querySelector<HTMLElement>(`[data-entry-id="${document.id}"]`);
    const added = row ? menuActions(this.#addedEntries, row) : [];
    if (!game.user.isGM) return added;
    return [
      ...(document.documentName === "Actor"
        ? [["Place a token", () => placeToken(document as Actor)] as MenuAction]
        : []),
      ["Configure Ownership", () => askForOwnership(document)],
      ["Duplicate", () => document.clone({ name: `${document.name} (Copy)` }, { save: true, addSource: true })],
      ["Delete", () => document.deleteDialog()],
      ...added,
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
}

export class RollTableDirectory extends DocumentDirectory {
  static override tabName = "tables";
}

export class CardsDirectory extends DocumentDirectory {
  static override tabName = "cards";
}
