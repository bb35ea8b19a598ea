// What a GM does to places, from their panel or from a place's own sheet.
import { copyOf, type NewSource } from "../../../engine";
import { inTurn, setInTurn, world, worldCopy, writeSetting } from "../../../foundry";
import { CURRENT_PLACE, currentPlace, findPlace, type Place, worldPlaces } from "../seizing/places";

const QUEUE = "current place";
const OPENING_PLACE = "Compendium.sorceries.street-places.Item.plLuckyEel000000";

async function createPlace(source: NewSource): Promise<Place | undefined> {
  const _id = world.newId();
  await world.create("Item", null, [{ ...source, _id }]);
  return findPlace(world, `Item.${_id}`);
}

/** A pool can be drained only in the world, so a compendium's place is imported first, once. */
async function makeCurrent(place: Place | undefined): Promise<void> {
  if (!place) return;
  if (!place.pack) return writeSetting(CURRENT_PLACE.key, place.uuid);
  const imported = worldPlaces(world).find(({ _stats }) => _stats.compendiumSource === place.uuid);
  await makeCurrent(imported ?? (await createPlace(copyOf(world, place))));
}

export function goTo(place: Place): Promise<void> {
  return inTurn(QUEUE, () => makeCurrent(place));
}

export function goToNewPlace(name: string, size: number): Promise<void> {
  const system = { pool: { value: size, max: size } };
  return inTurn(QUEUE, async () => makeCurrent(await createPlace({ name, type: "streetPlace", system })));
}

export async function goToOpeningPlace(): Promise<void> {
  if (!currentPlace(world)) await makeCurrent(findPlace(world, worldCopy(OPENING_PLACE)?.uuid ?? ""));
}

export function refill(place: Place): Promise<void> {
  return setInTurn(place, "system.pool.value", () => place.system.pool.max);
}
