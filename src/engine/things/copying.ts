import { itemTraits, rulesOfType } from "../games/registry";
import { canSee, observersOf } from "../visibility/visibility";
import type { ActorDoc, ItemDoc } from "../world/documents";
import { owns } from "../world/lookup";
import type { Viewer } from "../world/world";

/** The items that this user could drag from an actor's sheet for a copy. Things are given, not copied. */
export function copyableItems(viewer: Pick<Viewer, "world" | "user">, actor: ActorDoc): ItemDoc[] {
  const isOutOfReach = actor.token?.hidden === true && !owns(viewer.user, actor);
  const readers = rulesOfType(actor.type)?.scoresVisibleTo?.(actor) ?? "everyone";
  if (isOutOfReach || !canSee(viewer, { all: [observersOf(actor), readers] })) return [];
  return actor.items.contents.filter(({ type }) => !itemTraits(type).possession);
}
