import {
  byName,
  factionsLinkedTo,
  findItem,
  formatList,
  type ItemOf,
  oldestFirst,
  type Setting,
  type Viewer,
  type World,
} from "../../../engine";
import { localize } from "../strings";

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
  return oldestFirst(world, "streetPlace").toSorted(byName);
}

/** Whose turf it is, as far as this user knows. */
export function turfOf(viewer: Pick<Viewer, "world" | "user">, place: Place): string | undefined {
  const names = factionsLinkedTo(viewer, place).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return localize(names.length > 1 ? "places.contested" : "places.turf", { gangs: formatList(names) });
}
