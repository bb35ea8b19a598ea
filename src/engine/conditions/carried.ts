// The conditions that a spell, a thing or a catastrophe brings.
import * as v from "valibot";
import { isRecord, readList } from "../data/json";
import { valueAt } from "../data/paths";
import { CarriedCondition } from "../data/written-condition";
import type { ActorDoc, ItemDoc, Stored } from "../world/documents";
import { isDoc } from "../world/lookup";
import { listAt } from "../world/values";

/** Where an item keeps them. */
export const CARRIES_PATH = "system.carries";
/** Where a document with no model of ours keeps them, such as a row of a table. */
export const CARRIES_FLAG = "flags.sorceries.carries";
/** Someone has taken one off, so having none is no sign of an old copy. */
export const EMPTIED_FLAG = "flags.sorceries.emptied";

/** A fact for an action that uses an item. Cards from before there were any have none. */
export const CARRIED_FACT = v.optional(v.array(CarriedCondition));

export function carriesPathOf(holder: Stored): string {
  return isDoc(holder, "Item") ? CARRIES_PATH : CARRIES_FLAG;
}

export function carriedBy(holder: Stored): CarriedCondition[] {
  return readList(CarriedCondition, listAt(holder, carriesPathOf(holder)));
}

/** Those that using it brings, for a card's facts. A model that says `isInert` brings none. */
export function carriedInUse(holder: Stored | null | undefined): CarriedCondition[] | undefined {
  const works = holder && valueAt(holder, "system.isInert") !== true;
  const carried = works ? carriedBy(holder).filter(({ trigger }) => trigger !== "worn") : [];
  return carried.length > 0 ? carried : undefined;
}

/** Those that an actor has from what they wear or hold. */
export function wornBy(actor: ActorDoc): (CarriedCondition & { item: ItemDoc })[] {
  return actor.items.contents.flatMap((item) => {
    // This is asked whenever an actor is prepared, and most of what is carried is spells, which needn't be parsed.
    const worn = listAt(item, CARRIES_PATH).filter((each) => isRecord(each) && each.trigger === "worn");
    if (worn.length === 0 || valueAt(item.system, "suppressesEffects") === true) return [];
    return readList(CarriedCondition, worn).map((carried) => ({ ...carried, item }));
  });
}
