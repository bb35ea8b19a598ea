import { actionName, type AnyAction } from "../actions/action";
import type { CardRecord, Step } from "../cards/record";
import type { Entry } from "../changes/entry";
import { SCHEMA_VERSION } from "../data/limits";
import { refuse } from "../text/refusal";
import type { ActorDoc, UserDoc } from "../world/documents";
import { findActor, owns } from "../world/lookup";
import { splitUuid } from "../world/uuid";
import type { Viewer, World } from "../world/world";

/** Until it has been saved in today's format, a write would mix the two, and the next load would migrate that again. */
export function needsMigrating({ format }: World): boolean {
  return format > 0 && format < SCHEMA_VERSION;
}

/** A newer format has fields that this release would lose. An older one can be migrated only by a GM. */
export function checkFormat(world: World): void {
  if (world.format > SCHEMA_VERSION) refuse("migration.newerWorld");
  if (needsMigrating(world) && !world.hasActiveGm) refuse("refusals.noGm");
}

/** Refuses unless this user may start this action on this actor. Clients check first; the applier decides. */
export function checkMayAct(world: World, user: UserDoc, action: AnyAction, actor: ActorDoc | null): void {
  checkFormat(world);
  if (action.gmOnly && !user.isGM) refuse("refusals.gmOnly");
  if (action.followUp) refuse("refusals.followUp", { action: actionName(action.id) });
  if (action.needsGm && !world.hasActiveGm) refuse("refusals.noGm");
  if (actor?.pack) refuse("refusals.inCompendium");
  if (actor && !owns(user, actor)) refuse("refusals.notOwner");
}

const OWNERS_PATHS = /^(?:system\.|flags\.sorceries\.|(?:name|img|initiative|prototypeToken\.name)$)/;

/**
 * Whether a user could have made this change with their own rights. A card is trusted only as far as
 * its author is, since the author can edit it.
 */
export function mayMake(world: World, user: UserDoc | null, entry: Entry): boolean {
  // A card whose author has been deleted can no longer be edited by them.
  if (!user || user.isGM) return true;
  const ownsAt = (uuid: string): boolean => {
    const document = world.find(uuid);
    return document !== null && owns(user, document);
  };
  const mayHold = (uuid: string): boolean => {
    const { parent, documentName } = splitUuid(uuid);
    return ["Item", "ActiveEffect"].includes(documentName) && ownsAt(parent);
  };
  if ("into" in entry)
    return [entry.doc, entry.into].every((uuid) => mayHold(uuid) || (entry.kind === "transfer" && ownsAt(uuid)));
  if (entry.kind === "create" || entry.kind === "delete") return mayHold(entry.doc);
  if (entry.doc === user.uuid) return entry.kind === "set" && entry.path === "character";
  return ownsAt(entry.doc) && (!("path" in entry) || OWNERS_PATHS.test(entry.path));
}

/** A player can edit a card that they wrote, so it may touch only what they own. */
export function checkWithinRights({ world, user }: Viewer, author: UserDoc | null, record: CardRecord): void {
  const isTheirs = (step: Step): boolean => {
    const actor = findActor(world, step.actor);
    return !author || !actor || owns(author, actor);
  };
  if (record.plan.every(({ entry }) => mayMake(world, author, entry)) && record.steps.every(isTheirs)) return;
  refuse(user.isGM ? "refusals.playersCard" : "refusals.noGm");
}
