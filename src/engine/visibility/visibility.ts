// Who may see what. An action says so as data, and never asks who is looking.
import { OWNERSHIP } from "../world/documents";
import { findActor, isDoc } from "../world/lookup";
import { numberAt } from "../world/values";
import type { Viewer, World } from "../world/world";

/** A GM may see everything. */
export type Visibility =
  | "everyone"
  | "gm"
  | { uuid: string; needs: "LIMITED" | "OBSERVER" | "OWNER" | "scores" }
  | { users: readonly string[] }
  | { all: readonly Visibility[] };

export function ownersOf({ uuid }: { uuid: string }): Visibility {
  return { uuid, needs: "OWNER" };
}

/** Those who may read a document's whole sheet. */
export function observersOf({ uuid }: { uuid: string }): Visibility {
  return { uuid, needs: "OBSERVER" };
}

/** Those who may know that a document exists. */
export function thoseAwareOf({ uuid }: { uuid: string }): Visibility {
  return { uuid, needs: "LIMITED" };
}

/** Those who may know an actor's scores: its observers or, for one of the party, everyone. */
export function thoseWhoKnow({ uuid }: { uuid: string }): Visibility {
  return { uuid, needs: "scores" };
}

export function canSee({ world, user }: Pick<Viewer, "world" | "user">, visibility: Visibility): boolean {
  if (user.isGM || visibility === "everyone") return true;
  if (visibility === "gm") return false;
  if ("users" in visibility) return visibility.users.includes(user.id);
  if ("all" in visibility) return visibility.all.every((each) => canSee({ world, user }, each));

  const document = world.find(visibility.uuid);
  if (!document) return false;
  if (visibility.needs !== "scores") return document.testUserPermission(user, visibility.needs);
  return (isDoc(document, "Actor") && document.hasPlayerOwner) || document.testUserPermission(user, "OBSERVER");
}

/** Whether a player may see it though they have no rights of their own. */
export function isKnownToTable(world: World, visibility: Visibility): boolean {
  if (typeof visibility === "string") return visibility === "everyone";
  if ("all" in visibility) return visibility.all.every((each) => isKnownToTable(world, each));
  if (!("uuid" in visibility)) return false;
  if (visibility.needs === "scores") return findActor(world, visibility.uuid)?.hasPlayerOwner === true;
  const item = world.all("Item").find(({ uuid }) => uuid === visibility.uuid);
  return item !== undefined && numberAt(item, "ownership.default") >= OWNERSHIP[visibility.needs];
}
