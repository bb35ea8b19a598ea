import { foundryActor, world } from "../../../foundry";
import { allCharacters } from "../characters";

export function registerHooks(): void {
  // Sheets and the tracker show how long each spell has left.
  Hooks.on("updateWorldTime", () => {
    for (const actor of allCharacters(world)) foundryActor(actor)?.render();
    void ui.combat.render();
  });
  // Who may see a Magic Point bar depends on the user, who may not be known yet when actors are first prepared.
  Hooks.once("ready", () => {
    for (const { system } of allCharacters(world)) system.prepareDerivedData();
  });
}
