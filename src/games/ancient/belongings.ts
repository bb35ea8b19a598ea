import { type ActorDoc, isItem, type ItemDoc } from "../../engine";
import { isCharacter } from "./characters";

/** Our ruling: a manse is a place, which only its owner's word hands over. Claws and the like go nowhere. */
export function canPass(thing: ItemDoc, to?: ActorDoc): boolean {
  const item: unknown = thing;
  if (isItem(item, "ancientWonder")) return !item.system.innate && (!item.system.manse || isCharacter(to));
  return !isItem(item, "ancientWeapon") || !item.system.innate;
}
