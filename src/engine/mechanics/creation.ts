import * as v from "valibot";
import { readCard } from "../cards/record";
import { type Change, create, remove, set } from "../changes/change";
import { type Data, Json } from "../data/json";
import { leavesOf } from "../data/paths";
import { actorTraits } from "../games/registry";
import type { ActorDoc, ActorType, ItemType, MessageDoc } from "../world/documents";
import { itemsOf, type NewSource, SORT_STEP } from "../world/items";
import { findActor, findUser } from "../world/lookup";
import { splitUuid } from "../world/uuid";
import type { World } from "../world/world";
import { endLooting } from "./looting";

export interface NewCharacter {
  name: string;
  type: ActorType;
  system: Data;
  items?: NewSource[];
  /** An existing actor gives up its items of this type. */
  replaces?: ItemType;
}

/** Fills in the actor given, or makes a new one that the user will own. The first change is to that actor. */
export function makeCharacter(
  world: World,
  userId: string,
  actor: ActorDoc | null,
  { name, type, system, items: unsorted = [], replaces }: NewCharacter,
): [Change, ...Change[]] {
  const items = unsorted.map((item, index) => ({ ...item, sort: (index + 1) * SORT_STEP }));
  if (!actor) {
    const made = create("Actor", null, world.newId(), { name, type, system, items });
    return [made, ...assignCharacter(world, userId, { uuid: made.doc, type })];
  }
  // With a change for each value, the card keeps only those that differ, and Undo restores each by itself.
  const values = leavesOf({ prototypeToken: { name }, system });
  return [
    set(actor, "name", name),
    ...values.map(([path, value]): Change => ({ kind: "set", doc: actor.uuid, path, to: v.parse(Json, value) })),
    ...(replaces ? itemsOf(actor, replaces).map(remove) : []),
    ...items.map((item) => create("Item", actor, world.newId(), item)),
    ...endLooting(actor),
    ...assignCharacter(world, userId, actor),
  ];
}

/** Makes an actor the assigned character of a player who has none, if it is playable and not a token's own. */
export function assignCharacter(
  world: World,
  userId: string,
  { uuid, type }: { uuid: string; type: string },
): Change[] {
  const user = findUser(world, userId);
  const { parent, id } = splitUuid(uuid);
  const isPlayable = !parent && actorTraits(type).playable;
  return user && !user.isGM && !user.character && isPlayable ? [set(user, "character", id)] : [];
}

export function actorMadeBy(world: World, card: MessageDoc): ActorDoc | null {
  return findActor(world, readCard(card)?.steps[0].changes?.find(({ kind }) => kind === "create")?.doc);
}
