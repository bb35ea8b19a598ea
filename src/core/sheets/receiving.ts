// What becomes of items that are dropped on an actor's sheet.
import { startAction } from "../actions/act";
import { isPossession } from "../actions/move";
import { currentMode } from "../chat/audience";
import { warn } from "../refusal";
import { listed, t } from "../text";
import { contentsOf } from "./drop";
import { isDeleted } from "./save-queue";

/** Whether dragging this item to this actor moves it, for whoever owns both. Otherwise it is copied. */
export function movesTo(receiver: Actor.Implementation, item: Item.Implementation): boolean {
  return isPossession(item) && item.actor !== null && !item.pack && !receiver.pack;
}

export async function moveTo(receiver: Actor.Implementation, item: Item.Implementation): Promise<void> {
  if (isDeleted(item)) return;
  // Closing its sheet saves what is being typed there.
  await Promise.all(Object.values(item.apps).map((app) => app.close()));
  // Who carries what may be a secret.
  const mode = currentMode() === "self" ? "self" : "gm";
  await startAction("core.move", item.actor, { choices: { item, to: receiver }, ask: false, mode });
}

/** The items in a folder that are of these types. The user is told of the rest. */
export async function fittingItems(
  receiver: Actor.Implementation,
  types: readonly Item.SubType[],
  folder: Folder.Implementation,
): Promise<Item.Implementation[]> {
  const contents = folder.type === "Item" ? await contentsOf(folder) : [];
  const items = contents.filter((each): each is Item.Implementation => each instanceof Item);
  const misfits = items.filter(({ type }) => !types.includes(type)).map(({ name }) => name);
  if (items.length === 0) warn(t("refusals.noItemsInFolder", { folder: folder.name }));
  if (misfits.length > 0) warn(t("refusals.wrongItems", { name: receiver.name, items: listed(misfits) }));
  return items.filter(({ type }) => types.includes(type));
}
