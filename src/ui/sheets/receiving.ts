// What becomes of items that are dropped on an actor's sheet.
import {
  type ActorDoc,
  countOf,
  currentMode,
  formatList,
  isDoc,
  isOpenToLoot,
  type ItemDoc,
  itemTraits,
  localize,
  publicName,
  refuse,
  startAction,
} from "../../engine";
import { client, engineDoc, isDeleted, warn, world } from "../../foundry";
import { contentsOf } from "./drop";

/** Whether dragging this item to this actor gives it. Otherwise it is copied. */
export function movesTo(receiver: Actor.Implementation, item: Item.Implementation): boolean {
  return itemTraits(item.type).possession === true && item.actor !== null && !item.pack && !receiver.pack;
}

/** `mayAsk` lets a dialog ask how much of a stack goes. */
export async function moveTo(receiver: ActorDoc, item: Item.Implementation, mayAsk: boolean): Promise<void> {
  if (isDeleted(item)) return;
  const [holder, withDialog] = [engineDoc("Actor", item.actor), mayAsk && countOf(item) > 1];
  if (!item.isOwner && isOpenToLoot(world, holder)) {
    await startAction(client, "core.loot", receiver, {
      choices: { item: item.uuid, quantity: countOf(item) },
      withDialog,
    });
    return;
  }
  // Closing its sheet saves what is being typed there.
  await Promise.all(Object.values(item.apps).map((app) => app.close()));
  // What a GM puts in an NPC's pockets, or takes out, is nobody else's business.
  const isBackstage = game.user.isGM && !(receiver.hasPlayerOwner && holder.hasPlayerOwner);
  const mode = isBackstage && currentMode(client) !== "self" ? "gm" : undefined;
  const choices = { item: item.uuid, to: [receiver.uuid] };
  await startAction(client, "core.give", holder, { choices, withDialog, mode });
}

/** For a sheet that this user can't edit. */
export function refuseCopy(receiver: ActorDoc): never {
  return refuse(receiver.pack ? "refusals.shutPack" : "refusals.onlyGifts", { name: publicName(world, receiver) });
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
