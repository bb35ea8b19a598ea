// A faction is an item of no game. Players see only the parts of it that the GM has revealed.
import { byName } from "../text/format";
import { type ItemDoc, OWNERSHIP } from "../world/documents";
import { isDoc } from "../world/lookup";
import { numberAt } from "../world/values";
import type { World } from "../world/world";

export const FACTION_ICON = "systems/sorceries/icons/core/flying-flag.svg";

/** From worst to best. */
export const STANDINGS = ["war", "hostile", "wary", "neutral", "civil", "friendly", "allied"] as const;
export type FactionStanding = (typeof STANDINGS)[number];

export const LINK_KINDS = ["person", "place", "faction"] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

export interface FactionLink {
  uuid: string;
  kind: LinkKind;
  /** What it was called in public, for when the world doesn't have it. */
  name: string;
  note: string;
  /** Towards another faction. */
  standing: FactionStanding;
  revealed: boolean;
}

export interface ClockRow {
  id: string;
  name: string;
  size: number;
  revealed: boolean;
}

interface FactionSystem {
  game: string;
  wants: string;
  wantsRevealed: boolean;
  standing: FactionStanding;
  standingRevealed: boolean;
  links: FactionLink[];
  clocks: ClockRow[];
}

export type Faction = ItemDoc<FactionSystem, "faction">;

export function isFaction(document: unknown): document is Faction {
  return isDoc(document, "Item") && document.type === "faction";
}

export function factionsIn(world: World): Faction[] {
  const items: unknown[] = world.all("Item");
  return items.filter(isFaction).toSorted(byName);
}

/** Whether the players as a whole know of it. */
export function isRevealed(faction: Faction): boolean {
  return numberAt(faction, "ownership.default") >= OWNERSHIP.LIMITED;
}
