// What becomes of items that are dropped on an actor's sheet.
import { currentMode, formatList, isDoc, type ItemDoc, itemTraits, localize, startAction } from "../../engine";
import { client, engineActor, isDeleted, warn } from "../../foundry";
import { contentsOf } from "./drop";

/** Whether dragging this item to this actor moves it, for whoever owns both. Otherwise it is copied. */
export function movesTo(receiver: Actor.Implementation, item: Item.Implementation): boolean {
  return itemTraits(item.type).possession === true && item.actor !== null && !item.pack && !receiver.pack;
}

export async function moveTo(receiver: Actor.Implementation, item: Item.Implementation): Promise<void> {
  if (isDeleted(item)) return;
  // Closing its sheet saves what is being typed there.
  await Promise.all(Object.values(item.apps).map((app) => app.close()));
  // Who carries what may be a secret.
  const mode = currentMode(client) === "self" ? "self" : "gm";
  const choices = { item: item.uuid, to: receiver.uuid };
  await startAction(client, "core.move", engineActor(item.actor), { choices, withDialog: false, mode });
}

/** The items in a folder that are of these types. The user is told of the rest. */
export async function fittingItems(
  receiver: Actor.Implementation,
  types: readonly string[],
  folder: Folder.Implementation,
): Promise<ItemDoc[]> {
  const contents = folder.type === "Item" ? await contentsOf(folder) : [];
  const items = contents.filter((each) => isDoc(each, "Item"));
  const misfits = items.filter(({ type }) => !types.includes(type)).map(({ name }) => name);
  if (items.length === 0) warn(localize("refusals.noItemsInFolder", { folder: folder.name }));
  if (misfits.length > 0) warn(localize("refusals.wrongItems", { name: receiver.name, items: formatList(misfits) }));
  return items.filter(({ type }) => types.includes(type));
}
