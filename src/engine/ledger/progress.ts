// A card reaches its sender a round trip before the receipt does, and shows how far the applier has got.
import { type CardRecord, findCard, peekAtCard, readCard } from "../cards/record";
import type { MessageDoc } from "../world/documents";
import type { World } from "../world/world";
import { isPlanMade } from "./card-writer";
import type { Command, Receipt } from "./command";
import { hasMoreToPlan, hasWorkLeft, upkeepAfter } from "./finish";

/** Whether a sender can go on as soon as this record's changes are made, before the card says that they are. */
export type GoesOn = (record: CardRecord) => boolean;

export function receiptFor(card: MessageDoc): Receipt {
  return { card: card.id, revision: Number(peekAtCard(card).revision ?? 0) };
}

/** Gives a check to make whenever a document changes, which has the command's receipt once the world shows it done. */
export function progressOf(world: World, { id, order }: Command, goesOn?: GoesOn): () => Receipt | undefined {
  let record: CardRecord | null = null;
  return () => {
    const card = findCard(world, "card" in order ? order.card : id);
    if (!card) return undefined;
    if (record?.revision !== peekAtCard(card).revision) record = readCard(card);
    if (!record || (order.kind !== "act" && !record.commands.includes(id))) return undefined;
    const isDone = hasWorkLeft(record)
      ? !hasMoreToPlan(record) && isPlanMade(world, record) && goesOn?.(record)
      : upkeepAfter(world, record).length === 0;
    return isDone ? receiptFor(card) : undefined;
  };
}
