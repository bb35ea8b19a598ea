import type { Data } from "../../common/objects";
import type { PackFolder } from "../../common/protocol";
import { type MenuAction, menuActions, type MenuEntry } from "../applications/context-menu";
import { DragDrop } from "../applications/drag-drop";
import { TextEditor } from "../applications/text-editor";
import { h, icon } from "../core/dom";
import { Hooks } from "../core/hooks";
import { game, ui } from "../core/state";
import type { CompendiumCollection } from "../documents/compendium";
import { entryList, folderRow, type Entry } from "./entry-list";
import { AbstractSidebarTab, Panel, withMenu } from "./panel";

export class Compendium extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    position: { top: 70, left: 10, width: 300, height: 560 },
    window: { resizable: true },
  };

  readonly #addedEntries: MenuEntry[] = [];

  get collection(): CompendiumCollection {
    return this.options.collection as CompendiumCollection;
  }
  override get id(): string {
    return `compendium-${this.collection.collection.replace(".", "_")}`;
  }
  override get title(): string {
    return this.collection.title;
  }

  override _canRender(): void {
    if (!this.collection.visible) throw new Error("You do not have permission to view this compendium.");
  }

  override _renderHTML(): Promise<HTMLElement> {
    const pack = this.collection;
    const actions = ({ _id }: Entry): MenuAction[] => {
      const imports: MenuAction = [
        "Import",
        () => game.collections.get(pack.documentName)!.importFromCompendium(pack, _id),
      ];
      const deletes: MenuAction = ["Delete", async () => (await pack.getDocument(_id))?.deleteDialog()];
      const row = this.element?.querySelector<HTMLElement>(`[data-entry-id="${_id}"]`);
      const added = row ? menuActions(this.#addedEntries, row) : [];
      return [...(!game.user.isGM ? [] : pack.locked ? [imports] : [imports, deletes]), ...added];
    };
    const entries = pack.index.contents as unknown as Entry[];
    return Promise.resolve(
      entryList({ type: pack.documentName, entries, folders: pack.folders.contents, showEmptyFolders: true, actions }),
    );
  }

  override _onFirstRender(): Promise<void> {
    Hooks.callAll(`get${this.collection.documentName}ContextOptions`, this, this.#addedEntries);
    new DragDrop({ callbacks: { drop: (event) => this._onDrop(event) } }).bind(this.element);
    return Promise.resolve();
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const { collection: pack } = this;
    const data = TextEditor.getDragEventData(event);
    if (data.type !== pack.documentName || data.uuid?.startsWith(`Compendium.${pack.collection}.`)) return;
    if (pack.locked) ui.notifications.warn("This compendium is locked.");
    else await pack.importDocument(await pack.documentClass.fromDropData(data));
  }
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  override _renderHTML(): Promise<HTMLElement[]> {
    const unfiled = new Set(game.packs.filter(({ visible }) => visible));
    const branch = ({ name, packs = [], folders = [] }: PackFolder): HTMLElement[] => {
      const own = packs
        .flatMap((pack) => game.packs.get(`${game.system.id}.${pack}`) ?? [])
        .filter((pack) => unfiled.delete(pack));
      const children = [...folders.flatMap(branch), ...own.map(packRow)];
      return children.length ? [folderRow(name, children)] : [];
    };
    const filed = (game.system.packFolders ?? []).flatMap(branch);
    return Promise.resolve([
      h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons flexrow" })),
      h("ol", { class: "directory-list plain" }, filed, [...unfiled].map(packRow)),
    ]);
  }
}

function packRow(pack: CompendiumCollection): HTMLElement {
  const onclick = (event: Event): void => {
    event.preventDefault();
    pack.render(true);
  };
  const row = h(
    "li",
    { class: "directory-item entry compendium", "data-pack": pack.collection, onclick },
    icon(pack.locked ? "fa-book" : "fa-lock-open"),
    h("a", { class: "entry-name", href: "#", "data-action": "activateEntry" }, pack.title),
  );
  const toggle: MenuAction = [pack.locked ? "Unlock" : "Lock", () => pack.configure({ locked: !pack.locked })];
  return withMenu(row, pack.title, () => (game.user.isGM ? [toggle] : []));
}
