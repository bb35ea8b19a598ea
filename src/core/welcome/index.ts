// The first five minutes: choosing games, their starters, a first character and a tour.
import { offerStatuses } from "../status-list";
import { GameChooser } from "./chooser";
import { chosenGames, hidePacks, registerChoice } from "./chosen";
import { CharacterPicker } from "./picker";
import { registerTours } from "./tours";

export function registerWelcome(): void {
  registerChoice(() => {
    offerStatuses();
    for (const directory of [ui.actors, ui.compendium]) void directory.render();
    void CharacterPicker.offer();
  });
  game.settings.registerMenu("sorceries", "games", {
    name: "SORCERIES.welcome.games",
    label: "SORCERIES.welcome.choose",
    hint: "SORCERIES.welcome.hint",
    icon: "fa-solid fa-hat-wizard",
    type: GameChooser,
    restricted: true,
  });
  Hooks.on("updateActor", () => void CharacterPicker.follow());
  Hooks.on("renderCompendiumDirectory", (_directory, html) => hidePacks(html));
}

export async function welcome(): Promise<void> {
  offerStatuses();
  registerTours();
  const isNew = chosenGames().length === 0 && game.actors.size === 0;
  await (game.user.isGM && isNew ? GameChooser.open() : CharacterPicker.offer());
}
