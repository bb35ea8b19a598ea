import { isItem } from "./items";
import { findItem } from "./lookup";

/** The world's items of a type, with duplicates last. The collection's own order can't be relied on for that. */
export function oldestFirst<Type extends Item.SubType>(type: Type): Item.OfType<Type>[] {
  const items: unknown[] = game.items.contents
    .filter((item) => item.type === type)
    .toSorted(
      (a, b) =>
        Number(isDuplicate(a)) - Number(isDuplicate(b)) || (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0),
    );
  return items.filter((item) => isItem(item, type));
}

/** Whether it was duplicated from another item, which is still there. Dragging one can make it its own source. */
export function isDuplicate({
  uuid,
  _stats: { duplicateSource },
}: Pick<Item.Implementation, "uuid" | "_stats">): boolean {
  return duplicateSource !== uuid && findItem(duplicateSource ?? "") !== null;
}
