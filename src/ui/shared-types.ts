import { FACTION_ICON, STASH_ICON } from "../engine";
import { FactionModel, StashModel } from "../foundry";
import { FactionSheet } from "./factions/faction-sheet";
import type { Game } from "./games/game";
import { StashSheet } from "./things/stash-sheet";

/** The types that belong to no one game. */
export const SHARED_TYPES: Pick<Game, "actorTypes" | "itemTypes"> = {
  actorTypes: { stash: { model: StashModel, sheet: StashSheet, artwork: STASH_ICON } },
  itemTypes: { faction: { model: FactionModel, sheet: FactionSheet, artwork: FACTION_ICON } },
};
