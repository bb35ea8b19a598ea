import type { DocumentName } from "../../common/hierarchy";
import type { MenuAction } from "../applications/context-menu";
import { setDragData } from "../applications/drag-drop";
import { h, icon } from "../core/dom";
import type { Folder } from "../documents/library";
import { fromUuid } from "../documents/uuid";
import { withMenu } from "./panel";

export interface Entry {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  folder?: string | null;
  sort?: number;
}

interface Listing {
  type: DocumentName;
  entries: Entry[];
  folders: Folder[];
  showEmptyFolders: boolean;
  actions: (entry: Entry) => MenuAction[];
}

export function folderRow(name: string, children: HTMLElement[], folder?: Folder): HTMLElement {
  const drag = folder && {
    draggable: "true",
    ondragstart: (event: DragEvent): void => setDragData(event, folder.toDragData()),
  };
  return h(
    "li",
    { class: "directory-item folder expanded", "data-folder-id": folder?.id },
    h("div", { class: "folder-header", ...drag }, icon("fa-folder-open"), h("span", { class: "folder-name" }, name)),
    h("ol", { class: "subdirectory plain" }, children),
  );
}

/** The tree of a sidebar directory or a compendium. Folders are always open. */
export function entryList({ type, entries, folders, showEmptyFolders, actions }: Listing): HTMLElement {
  const row = (entry: Entry): HTMLElement => {
    const { _id, uuid, name, img } = entry;
    const onclick = (): unknown => fromUuid(uuid).then((document) => document?.sheet?.render({ force: true }));
    const ondragstart = (event: DragEvent): void => setDragData(event, { type, uuid });
    const link = h("a", { class: "entry-name", href: "#", draggable: "false", "data-action": "activateEntry" }, name);
    link.addEventListener("click", (event) => event.preventDefault());
    const thumbnail = img && h("img", { class: "thumbnail", src: img, alt: "", draggable: "false" });
    const attributes = {
      class: `directory-item entry document ${type.toLowerCase()}`,
      "data-entry-id": _id,
      draggable: "true",
    };
    return withMenu(h("li", { ...attributes, ondragstart, onclick }, thumbnail, link), name, () => actions(entry));
  };
  const known = new Set(folders.map(({ id }) => id));
  const level = (parent?: Folder): HTMLElement[] => {
    const isInside = (id: unknown): boolean => (parent ? id === parent.id : !known.has(id as string));
    const order = (a: Pick<Entry, "name" | "sort">, b: Pick<Entry, "name" | "sort">): number =>
      (parent?.sorting === "m" ? (a.sort ?? 0) - (b.sort ?? 0) : 0) || a.name.localeCompare(b.name);
    const branches = folders
      .filter(({ _source }) => isInside(_source.folder))
      .sort(order)
      .flatMap((folder) => {
        const children = level(folder);
        return children.length || showEmptyFolders ? folderRow(folder.name, children, folder) : [];
      });
    return [
      ...branches,
      ...entries
        .filter(({ folder }) => isInside(folder))
        .sort(order)
        .map(row),
    ];
  };
  return h("ol", { class: "directory-list plain" }, level());
}
