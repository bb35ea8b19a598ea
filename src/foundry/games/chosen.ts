// The games that a world has chosen. The rest stay registered, and are only left out of what is shown.
import * as v from "valibot";
import type { Setting } from "../../engine";
import { readSetting } from "../settings";
import { foundryGames } from "./games";

export const CHOSEN_GAMES: Setting<unknown> = { key: "games", default: [] };

/** Their ids. */
export function chosenGames(): string[] {
  const ids = v.parse(v.fallback(v.array(v.string()), []), readSetting(CHOSEN_GAMES));
  return foundryGames().flatMap(({ id }) => (ids.includes(id) ? id : []));
}

/** Until the GM chooses, every game is on offer. So is whatever belongs to no game, such as a module's type. */
export function isOffered(owner: { id: string } | undefined): boolean {
  const chosen = chosenGames();
  return !owner || chosen.length === 0 || chosen.includes(owner.id);
}
