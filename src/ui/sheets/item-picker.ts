// Adding an item to a sheet without dragging it.
import * as v from "valibot";
import { byName, everyActor, type ItemDoc, itemTraits, localize, type Ref, refuse, typeName } from "../../engine";
import { foundryItem, world } from "../../foundry";
import type { MenuItem } from "../action-menu";

const Entry = v.object({ uuid: v.string(), name: v.string(), type: v.string(), img: v.nullish(v.string()) });
type Entry = v.InferOutput<typeof Entry> & { where: string };

const USUAL_PICTURE = "icons/svg/item-bag.svg";

function entriesIn(items: unknown[], where: string): Entry[] {
  return items
    .filter((item) => v.is(Entry, item))
    .map(({ uuid, name, type, img }) => ({ uuid, name, type, img, where }));
}

/** All that this user could drag from the sidebar or a compendium. */
function inReach(): Entry[] {
  const seen = game.items.filter((item) => item.testUserPermission(game.user, "LIMITED"));
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  return [
    ...entriesIn(seen, localize("sheet.inWorld")),
    ...packs.flatMap(({ index, metadata }) => entriesIn(index.contents, metadata.label)),
  ];
}

/** What was written on a character's sheet, such as a spell, and is found nowhere else. Things are given, not copied. */
function onlyOnSheets(receiver: Ref, elsewhere: Entry[]): Entry[] {
  const keyOf = ({ type, name }: Pick<ItemDoc, "name"> & { type: string }): string => `${type} ${name}`;
  const listed = new Set(elsewhere.map(keyOf));
  return everyActor(world)
    .filter(({ uuid }) => uuid !== receiver.uuid)
    .flatMap(({ name, items }) => {
      const own = items.contents.filter((item) => !itemTraits(item.type).possession && !listed.has(keyOf(item)));
      for (const item of own) listed.add(keyOf(item));
      return entriesIn(own, localize("sheet.heldBy", { name }));
    });
}

/** A menu's rows for the items of these types that can be copied. */
export function itemsToAdd(
  receiver: Ref,
  types: readonly string[],
  add: (item: Item.Implementation) => Promise<unknown>,
): MenuItem[] {
  const entries = inReach();
  return [...entries, ...(game.user.isGM ? onlyOnSheets(receiver, entries) : [])]
    .filter(({ type }) => types.includes(type))
    .toSorted(byName)
    .map(({ uuid, name, type, img, where }) => ({
      name,
      img: img || USUAL_PICTURE,
      summary: types.length > 1 ? `${typeName("Item", type)} · ${where}` : where,
      run: async () => add(foundryItem(await world.load(uuid)) ?? refuse("refusals.linkGone")),
    }));
}
