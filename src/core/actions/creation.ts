import * as v from "valibot";
import { readCard } from "../chat/record";
import { gameOf } from "../game";
import { itemsOf } from "../items";
import { Json } from "../json";
import { type Change, create, type Data, remove, set, splitUuid } from "../ledger/change";
import { findActor } from "../lookup";

interface NewCharacter {
  name: string;
  type: Actor.SubType;
  system: Data;
  items?: (Data & { name: string })[];
  /** An existing actor gives up its items of this type. */
  replaces?: Item.SubType;
}

/** Fills in the actor given, or makes a new one that the user will own. The first change is to that actor. */
export function makeCharacter(
  userId: string,
  actor: Actor.Implementation | null,
  { name, type, system, items: unsorted = [], replaces }: NewCharacter,
): [Change, ...Change[]] {
  const items = unsorted.map((item, index) => ({ ...item, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
  if (!actor) {
    const made = create("Actor", null, { name, type, system, items });
    return [made, ...assignCharacter(userId, { uuid: made.doc, type })];
  }
  // With a change for each value, the card keeps only those that differ, and Undo restores each by itself.
  const values = v.parse(v.record(v.string(), Json), foundry.utils.flattenObject({ prototypeToken: { name }, system }));
  return [
    set(actor, "name", name),
    ...Object.entries(values).map(([path, value]) => set(actor, path, value)),
    ...(replaces ? itemsOf(actor, replaces).map(remove) : []),
    ...items.map((item) => create("Item", actor, item)),
    ...assignCharacter(userId, actor),
  ];
}

/** Makes an actor the assigned character of a player who has none, if it is playable and not a token's own. */
export function assignCharacter(userId: string, { uuid, type }: { uuid: string; type: string }): Change[] {
  const user = game.users.get(userId);
  const { parent, id } = splitUuid(uuid);
  const isPlayable = !parent && gameOf(type)?.playable.includes(type);
  return user && !user.isGM && !user.character && isPlayable ? [set(user, "character", id)] : [];
}

export function actorMadeBy(card: ChatMessage.Implementation): Actor.Implementation | null {
  return findActor(readCard(card)?.steps[0].changes?.find(({ kind }) => kind === "create")?.doc);
}
