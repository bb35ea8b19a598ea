// The party's shared stash. It is an actor of no game, so no rule takes it for a character.
import { create, type Upkeep } from "../changes/change";
import { localize } from "../text/localize";
import { type ActorDoc, OWNERSHIP } from "../world/documents";
import type { NewSource } from "../world/items";
import { isStash } from "../world/lookup";
import type { World } from "../world/world";

export const STASH_ICON = "systems/sorceries/icons/core/chest.svg";

const PARTY_STASH_ID = "sorceriesStash00";
export const PARTY_STASH = `Actor.${PARTY_STASH_ID}`;

export function newPartyStash(): NewSource {
  const ownership = { default: OWNERSHIP.OWNER };
  return { _id: PARTY_STASH_ID, name: localize("things.stash"), type: "stash", img: STASH_ICON, ownership };
}

/** It is made on first use, and again if it has been deleted. */
export function missingStash(world: World): Upkeep[] {
  return world.find(PARTY_STASH) ? [] : [create("Actor", null, PARTY_STASH_ID, newPartyStash())];
}

export function stashesIn(world: World): ActorDoc[] {
  return world.all("Actor").filter(isStash);
}
