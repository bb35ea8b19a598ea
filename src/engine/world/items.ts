import * as v from "valibot";
import { type Data, isRecord } from "../data/json";
import { typeName } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc, ItemDoc, ItemOf, ItemType } from "./documents";
import { findDoc, isDoc } from "./lookup";
import type { World } from "./world";

/** The gap that Foundry leaves between the `sort` of one document and the next. */
export const SORT_STEP = 100_000;

/** What it takes to create a document. */
export type NewSource = Data & { name: string };

export function isItem<Type extends ItemType>(value: unknown, type: Type): value is ItemOf<Type> {
  return isDoc(value, "Item") && value.type === type;
}

export function findItem<Type extends ItemType>(world: World, type: Type, uuid: string): ItemOf<Type> | undefined {
  const found: unknown = world.find(uuid);
  return isItem(found, type) ? found : undefined;
}

/** An item of the world or of a compendium, or a refusal if it has gone. */
export async function loadItem<Type extends ItemType>(world: World, type: Type, uuid: string): Promise<ItemOf<Type>> {
  const found: unknown = await world.load(uuid);
  return isItem(found, type) ? found : refuse("refusals.linkGone");
}

/** The facts by which a card remembers the item that it is about, which may be gone by the time that it is read. */
export const ITEM_FACTS = { uuid: v.string(), name: v.string(), img: v.string() };

export function itemFacts({
  uuid,
  name,
  img,
}: {
  uuid: string;
  name: string;
  img: string | null;
}): Record<keyof typeof ITEM_FACTS, string> {
  return { uuid, name, img: img ?? "" };
}

/** In the order of the sheet. */
export function itemsOf<Type extends ItemType>(actor: ActorDoc, type: Type): ItemOf<Type>[] {
  const items: unknown[] = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  return items.filter((item) => isItem(item, type));
}

/** Choices name an item by its id or by its uuid. */
export function isNamedBy({ id, uuid }: ItemDoc, reference: string): boolean {
  return id === reference || uuid === reference;
}

/** One of the actor's items, of any type, or a refusal. */
export function heldItem(actor: ActorDoc, reference: string): ItemDoc {
  const item = actor.items.contents.find((each) => isNamedBy(each, reference));
  return item ?? refuse("refusals.itemGone", { name: actor.name });
}

export function findOwnItem<Type extends ItemType>(
  actor: ActorDoc,
  type: Type,
  reference: string,
): ItemOf<Type> | undefined {
  const item: unknown = actor.items.contents.find((each) => isNamedBy(each, reference));
  return isItem(item, type) ? item : undefined;
}

/** One of the actor's own items, or a refusal. */
export function ownItem<Type extends ItemType>(actor: ActorDoc, type: Type, reference: string): ItemOf<Type> {
  const item = findOwnItem(actor, type, reference);
  return item ?? refuse("refusals.notTheirItem", { name: actor.name, type: typeName("Item", type) });
}

/** The `sort` that puts a new item after all of the actor's others. */
export function nextSort(actor: ActorDoc): number {
  return Math.max(0, ...actor.items.contents.map(({ sort }) => sort)) + SORT_STEP;
}

/** The data for a new copy of an item, with any of its `system` replaced. */
export function copyOf(world: World, item: ItemDoc, system: Data = {}): NewSource & { type: string } {
  const copy = world.dataForCopy(item);
  return {
    ...copy,
    name: item.name,
    type: item.type,
    system: { ...(isRecord(copy.system) && copy.system), ...system },
  };
}

/** The world's items of a type, with duplicates last. The collection's own order can't be relied on for that. */
export function oldestFirst<Type extends ItemType>(world: World, type: Type): ItemOf<Type>[] {
  const byAge = (a: ItemDoc, b: ItemDoc): number =>
    Number(isDuplicate(world, a)) - Number(isDuplicate(world, b)) ||
    (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0);
  const items: unknown[] = world
    .all("Item")
    .filter((item) => item.type === type)
    .toSorted(byAge);
  return items.filter((item) => isItem(item, type));
}

/** Whether it was duplicated from another item, which is still there. Dragging one can make it its own source. */
export function isDuplicate(world: World, { uuid, _stats: { duplicateSource } }: ItemDoc): boolean {
  return duplicateSource !== uuid && findDoc(world, "Item", duplicateSource ?? "") !== null;
}
