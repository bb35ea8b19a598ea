// What could be dragged from the sidebar or a compendium, listed for whoever can't drag.
import * as v from "valibot";
import { byName, localize, refuse } from "../../engine";
import { world } from "../../foundry";
import type { MenuItem } from "../action-menu";
import { entriesOf } from "./drop";

const Entry = v.object({
  uuid: v.string(),
  name: v.string(),
  type: v.optional(v.string()),
  img: v.nullish(v.string()),
});
type Entry = v.InferOutput<typeof Entry>;
export type Listed = Entry & { where: string };
type Fits = (entry: Entry) => boolean;

const FOLDER = "systems/sorceries/icons/core/full-folder.svg";
const USUAL_PICTURE = "systems/sorceries/icons/core/quill-ink.svg";

export function listed(entries: unknown[], where: string): Listed[] {
  return entries
    .filter((entry) => v.is(Entry, entry))
    .map(({ uuid, name, type, img }) => ({ uuid, name, type, img, where }));
}

function packsOf(documentName: string): foundry.documents.collections.CompendiumCollection.Any[] {
  return game.packs.filter((pack) => pack.documentName === documentName && pack.visible);
}

export function inPacks(documentName: string): Listed[] {
  return packsOf(documentName).flatMap(({ index, metadata }) => listed(index.contents, metadata.label));
}

/** The folders, of the world and of compendia, in which this user can see something that `fits`. */
export function foldersWith(documentName: string, fits: Fits = () => true): Listed[] {
  const among = (folders: Folder.Implementation[], where: string): Listed[] =>
    listed(
      folders.filter((folder) => folder.type === documentName && listed(entriesOf(folder), "").some(fits)),
      `${localize("sheet.wholeFolder")} · ${where}`,
    ).map(({ type: _type, ...folder }) => ({ ...folder, img: FOLDER }));
  return [
    ...among(game.folders.contents, localize("sheet.inWorld")),
    ...packsOf(documentName).flatMap(({ folders, metadata }) => among(folders.contents, metadata.label)),
  ];
}

/** A menu's rows, each of which hands its document to `receive` as a drop would. */
export function rowsToDrop(entries: Listed[], receive: (dropped: unknown) => Promise<unknown>): MenuItem[] {
  return entries.toSorted(byName).map(({ uuid, name, img, where }) => ({
    name,
    img: img || USUAL_PICTURE,
    summary: where,
    run: async () => receive((await world.load(uuid)) ?? refuse("refusals.linkGone")),
  }));
}
