// The games that a world has chosen. The rest stay registered, and are only left out of what is shown.
import * as v from "valibot";
import { allGames, type Game, gameOf } from "../game";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "sorceries.games": string[];
  }
}

export function registerChoice(onChange: () => void): void {
  game.settings.register("sorceries", "games", { scope: "world", config: false, type: Array, default: [], onChange });
}

export function chosenGames(): Game[] {
  const ids = v.parse(v.fallback(v.array(v.string()), []), game.settings.get("sorceries", "games"));
  return allGames().filter(({ id }) => ids.includes(id));
}

/** Until the GM chooses, every game is on offer. */
export function offeredGames(): readonly Game[] {
  const chosen = chosenGames();
  return chosen.length > 0 ? chosen : allGames();
}

/** Whether to offer a type or a pack, by its name. What belongs to no game, such as a module's type, is offered. */
export function isOffered(name: string): boolean {
  const owner = gameOf(name);
  return !owner || offeredGames().includes(owner);
}

export function hidePacks(directory: HTMLElement): void {
  for (const row of directory.querySelectorAll<HTMLElement>("[data-pack^='sorceries.']")) {
    if (isOffered(row.dataset.pack?.slice("sorceries.".length) ?? "")) continue;
    const folder = row.closest(".folder");
    row.remove();
    if (!folder?.querySelector("[data-pack]")) folder?.remove();
  }
}
