import { findItem, type ItemOf, oldestFirst, type Setting, type World } from "../../../engine";

export type Place = ItemOf<"streetPlace">;

/** The uuid of where the GM says that the mages are. */
export const CURRENT_PLACE: Setting<string> = { key: "streetPlace", default: "" };

export function findPlace(world: World, uuid: string): Place | undefined {
  return findItem(world, "streetPlace", uuid);
}

export function currentPlace(world: World): Place | undefined {
  return findPlace(world, world.setting(CURRENT_PLACE));
}

export function worldPlaces(world: World): Place[] {
  return oldestFirst(world, "streetPlace").toSorted((a, b) => a.name.localeCompare(b.name));
}
