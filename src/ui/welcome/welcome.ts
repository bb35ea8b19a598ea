// The first five minutes: choosing games, their starters, a first character and a tour.
import { isUnfinished } from "../../engine";
import { CHOSEN_GAMES, chosenGames, COPIED, isOffered, offerStatuses, registerSetting } from "../../foundry";
import { allGames } from "../games/game";
import { Wizard } from "../wizard/wizard";
import { GameChooser } from "./chooser";
import { assignOwnCharacter, characterToAssign, closeUserConfig } from "./own-character";
import { CharacterPicker, needsPicker, ownsAnActor } from "./picker";
import { registerTours } from "./tours";

function followWorld(): void {
  void CharacterPicker.follow();
}

export function registerWelcome(): void {
  registerSetting(CHOSEN_GAMES, () => {
    offerStatuses();
    for (const directory of [ui.actors, ui.compendium]) void directory.render();
    GameChooser.redraw();
    void CharacterPicker.follow({ reopen: true });
  });
  registerSetting(COPIED, followWorld);
  game.settings.registerMenu("sorceries", "games", {
    name: "SORCERIES.welcome.games",
    label: "SORCERIES.welcome.choose",
    hint: "SORCERIES.welcome.hint",
    icon: "fa-solid fa-hat-wizard",
    type: GameChooser,
    restricted: true,
  });
  Hooks.on("renderCompendiumDirectory", (_directory, html) => hidePacks(html));
}

/** Takes the compendia of games that aren't on offer out of the sidebar. A pack's name starts with its game's id. */
function hidePacks(directory: HTMLElement): void {
  for (const { id } of allGames().filter((each) => !isOffered(each))) {
    for (const row of directory.querySelectorAll(`[data-pack^="sorceries.${id}-"]`)) {
      const folder = row.closest(".folder");
      row.remove();
      if (!folder?.querySelector("[data-pack]")) folder?.remove();
    }
  }
}

export async function welcome(): Promise<void> {
  offerStatuses();
  registerTours();
  if (!game.user.isGM) await welcomePlayer();
  else if (chosenGames().length === 0 && game.actors.size === 0) await GameChooser.open();
}

async function welcomePlayer(): Promise<void> {
  watchOwnership();
  Wizard.watch();
  Hooks.on("userConnected", followWorld);
  // Foundry's window asks the same as the picker, and would cover it.
  if (characterToAssign() || needsPicker()) await closeUserConfig();
  await assignOwnCharacter();
  await CharacterPicker.follow();
}

function watchOwnership(): void {
  let hadOne = ownsAnActor();
  const follow = (): void => {
    hadOne = ownsAnActor();
    followWorld();
  };
  Hooks.on("createActor", follow);
  Hooks.on("deleteActor", follow);
  Hooks.on("updateActor", (actor) => {
    // A card that hands a character over assigns it too, so that Undo can take that back.
    if (!hadOne && actor.isOwner && !game.messages.some(isUnfinished)) void assignOwnCharacter();
    follow();
  });
}
