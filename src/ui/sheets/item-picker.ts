// Adding an item to a sheet without dragging it.
import { copyableItems, everyActor, localize, type Ref, typeName } from "../../engine";
import { viewer, world } from "../../foundry";
import type { MenuItem } from "../action-menu";
import { foldersWith, inPacks, type Listed, listed, rowsToDrop } from "./in-reach";

/** What was written on a character's sheet, such as a spell, and is found nowhere else. */
function onlyOnSheets(receiver: Ref, elsewhere: Listed[]): Listed[] {
  const keyOf = ({ type, name }: Pick<Listed, "type" | "name">): string => `${type} ${name}`;
  const known = new Set(elsewhere.map(keyOf));
  return everyActor(world)
    .filter((actor) => actor.uuid !== receiver.uuid)
    .flatMap((actor) => {
      const own = copyableItems(viewer, actor).filter((item) => !known.has(keyOf(item)));
      for (const item of own) known.add(keyOf(item));
      return listed(own, localize("sheet.heldBy", { name: actor.name }));
    });
}

/** A menu's rows for the items of these types that can be copied, and then for the folders that hold any. */
export function itemsToAdd(
  receiver: Ref,
  types: readonly string[],
  isKnown: (item: Item.Implementation) => boolean,
  add: (dropped: unknown) => Promise<unknown>,
): MenuItem[] {
  const fits = ({ type = "" }: Pick<Listed, "type">): boolean => types.includes(type);
  const seen = game.items.filter((item) => item.testUserPermission(game.user, "LIMITED") || isKnown(item));
  const entries = [...listed(seen, localize("sheet.inWorld")), ...inPacks("Item")];
  const items = [...entries, ...onlyOnSheets(receiver, entries)]
    .filter(fits)
    .map((item) =>
      types.length > 1 ? { ...item, where: `${typeName("Item", item.type ?? "")} · ${item.where}` } : item,
    );
  return [...rowsToDrop(items, add), ...rowsToDrop(foldersWith("Item", fits), add)];
}
