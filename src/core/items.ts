import { refuse } from "./refusal";

export function isItem<Type extends Item.SubType>(document: unknown, type: Type): document is Item.OfType<Type> {
  return document instanceof Item && document.type === type;
}

/** In the order of the sheet. */
export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, type: Type): Item.OfType<Type>[] {
  const items: unknown[] = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  return items.filter((item) => isItem(item, type));
}

/** The `sort` that puts a new item after all of the actor's others. */
export function lastPlace(actor: Actor.Implementation): number {
  return Math.max(0, ...actor.items.map(({ sort }) => sort)) + CONST.SORT_INTEGER_DENSITY;
}

/** One of the actor's own items, by id or uuid. */
export function ownItem<Type extends Item.SubType>(
  actor: Actor.Implementation,
  type: Type,
  reference: string,
): Item.OfType<Type> {
  const item: unknown = actor.items.find(({ id, uuid }) => id === reference || uuid === reference);
  if (isItem(item, type)) return item;
  return refuse("refusals.notTheirItem", { name: actor.name, type: game.i18n.localize(`TYPES.Item.${type}`) });
}

/** The items of one type in the compendia that this user can see. */
export function packEntries(type: Item.SubType): { uuid: string; name?: string }[] {
  return game.packs
    .filter((pack) => pack.documentName === "Item" && pack.visible)
    .flatMap((pack) => pack.index.filter((entry) => "type" in entry && entry.type === type));
}
