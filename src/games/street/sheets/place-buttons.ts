// What the panel of places and a place's own sheet both do.
import { isItem } from "../../../core/items";
import { inTurn } from "../../../core/sheets/save-queue";
import { makeCurrent, type Place, refill } from "../places";

const QUEUE = "current place";

export function goTo(place: Place): Promise<void> {
  return inTurn(QUEUE, () => makeCurrent(place));
}

export function goToNewPlace(name: string, size: number): Promise<void> {
  return inTurn(QUEUE, async () => {
    const system = { pool: { value: size, max: size } };
    const place: unknown = await Item.implementation.create({ name, type: "streetPlace", system });
    if (isItem(place, "streetPlace")) await makeCurrent(place);
  });
}

export function refillInTurn(place: Place): Promise<void> {
  return inTurn(place.uuid, () => refill(place));
}
