// Whether someone is open to looting. One who was opened while dead or down is so only until they are back.
import { type Change, set } from "../changes/change";
import type { ActorDoc } from "../world/documents";
import { findActor } from "../world/lookup";
import { isDead } from "../world/statuses";
import { storedValue } from "../world/values";
import type { World } from "../world/world";
import { canAct } from "./acting";

/** It holds the foe's own uuid, so that no copy or token of them is open as well, and then how they lay. */
export const OPEN_TO_LOOT = "flags.sorceries.loot";

/** Each mark under which they would be open now, the strictest first. */
function marksFor(world: World, actor: ActorDoc): string[] {
  const [dead, down] = [`${actor.uuid} dead`, `${actor.uuid} down`];
  return [...(isDead(actor) ? [dead] : []), ...(canAct(world, actor) ? [] : [down]), actor.uuid];
}

export function wasOpenedToLoot(actor: ActorDoc): boolean {
  const mark = storedValue(actor, OPEN_TO_LOOT);
  return typeof mark === "string" && mark.split(" ")[0] === actor.uuid;
}

export function isOpenToLoot(world: World, actor: ActorDoc): boolean {
  return wasOpenedToLoot(actor) && marksFor(world, actor).some((mark) => mark === storedValue(actor, OPEN_TO_LOOT));
}

export function startLooting(world: World, actor: ActorDoc): Change {
  return set(actor, OPEN_TO_LOOT, marksFor(world, actor)[0] ?? actor.uuid);
}

export function endLooting(actor: ActorDoc): Change[] {
  return wasOpenedToLoot(actor) ? [set(actor, OPEN_TO_LOOT, "")] : [];
}

/** Shuts for good those who are back and are about to be changed, so that another fall doesn't open them. */
export function endLapsedLooting(world: World, changes: readonly Change[]): Change[] {
  const changed = new Set(changes.flatMap(({ kind, doc }) => (kind === "create" ? [] : doc)));
  const actors = [...changed].flatMap((uuid) => findActor(world, uuid) ?? []);
  return actors.filter((actor) => !isOpenToLoot(world, actor)).flatMap(endLooting);
}
