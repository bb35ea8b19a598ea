// What can be counted: a stack of like things, and a purse.
import type { Data } from "../data/json";
import { setValueAt, valueAt } from "../data/paths";
import type { Stored } from "./documents";
import { splitUuid } from "./uuid";
import { numberAt } from "./values";

export const QUANTITY = "system.quantity";
export const PURSE = "system.purse";
export const WORN = "system.worn";

/** Where an item lies among its holder's, and whether it is worn if that is to change. */
export interface Placement {
  sort: number;
  worn?: boolean;
}

/** An actor's uuid stands for their purse. */
export function countPathOf(uuid: string): string {
  return splitUuid(uuid).documentName === "Actor" ? PURSE : QUANTITY;
}

export function hasCount(document: Stored): boolean {
  return typeof valueAt(document._source, countPathOf(document.uuid)) === "number";
}

/** How many there are of a thing, or how much is in a purse. */
export function countOf(document: Stored): number {
  return hasCount(document) ? numberAt(document, countPathOf(document.uuid)) : 1;
}

export function placeOf(source: object): Placement {
  const [sort, worn] = [Number(valueAt(source, "sort") ?? 0), valueAt(source, WORN)];
  return typeof worn === "boolean" ? { sort, worn } : { sort };
}

/** An item's data, altered for making it again with this uuid. */
export function sourceAt(source: Data, uuid: string, { sort, worn }: Placement): Data {
  if (worn !== undefined) setValueAt(source, WORN, worn);
  return { ...source, _id: splitUuid(uuid).id, sort };
}
