import { isDemon } from "../characters";
import { SorcererCharacterSheet } from "./character-sheet";
import { SorcererSettingSheet } from "./setting-sheet";

export function redrawSheets(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof SorcererCharacterSheet && !app.mayBeOpen) void app.close();
    else if (app instanceof SorcererCharacterSheet || app instanceof SorcererSettingSheet) void app.render();
  }
}

/** A master's sheet shows their demons, and Foundry redraws it only for the master. */
export function watchDemons(): void {
  const changed = (actor: Actor.Implementation | null): void => {
    if (isDemon(actor)) redrawSheets();
  };
  const itemChanged = (item: Item.Implementation): void => changed(item.actor);
  Hooks.on("createActor", changed);
  Hooks.on("updateActor", changed);
  Hooks.on("deleteActor", changed);
  Hooks.on("createItem", itemChanged);
  Hooks.on("updateItem", itemChanged);
  Hooks.on("deleteItem", itemChanged);
}
