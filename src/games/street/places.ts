import { isItem } from "../../core/items";
import { findDocument } from "../../core/lookup";
import { copyOf } from "../../core/sheets/drop";

export type Place = Item.OfType<"streetPlace">;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "sorceries.streetPlace": string;
  }
}

export function registerCurrentPlace(onChange: () => void): void {
  game.settings.register("sorceries", "streetPlace", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange,
  });
}

export function findPlace(uuid: string): Place | null {
  const document = findDocument(uuid);
  return isItem(document, "streetPlace") ? document : null;
}

/** Where the GM says that the mages are. */
export function currentPlace(): Place | null {
  return findPlace(game.settings.get("sorceries", "streetPlace"));
}

export function worldPlaces(): Place[] {
  const items: unknown[] = game.items.contents.toSorted((a, b) => a.name.localeCompare(b.name));
  return items.filter((item) => isItem(item, "streetPlace"));
}

/** A pool can be drained only in the world, so a compendium's place is imported first, once. */
export async function makeCurrent(place: Place): Promise<void> {
  const inWorld = place.pack
    ? (worldPlaces().find(({ _stats }) => _stats.compendiumSource === place.uuid) ??
      (await Item.implementation.create(copyOf(place))))
    : place;
  if (inWorld) await game.settings.set("sorceries", "streetPlace", inWorld.uuid);
}

export async function refill(place: Place): Promise<void> {
  await place.update({ system: { pool: { value: place.system.pool.max } } });
}
