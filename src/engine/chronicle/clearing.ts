// Clearing the chat, without losing what anyone still waits on.
import { isWaiting } from "../cards/lapses";
import { checkedCard, findCard } from "../cards/record";
import { stepContent } from "../cards/step-content";
import type { CardContent } from "../content/card-content";
import { cardsBuiltOnAny } from "../ledger/built-on";
import { cardsThatLoosened } from "../ledger/echoes";
import { hasWorkLeft } from "../ledger/finish";
import { shownToGm } from "../visibility/restricted";
import type { MessageDoc } from "../world/documents";
import type { World, WritableWorld } from "../world/world";
import { UNTOLD, untold } from "./deeds";

/** Whether a card has a request that waits, a blind roll to reveal, writes to finish, or says itself that it is needed. */
export function isPending(world: World, message: Pick<MessageDoc, "type" | "system">): boolean {
  const record = checkedCard(message);
  if (!record || hasWorkLeft(record)) return record !== null;
  return (
    !record.undoneBy &&
    record.steps.some(
      (step) =>
        step.state === "thrown" ||
        isWaiting(world, step) ||
        (step.state === "applied" && shownToGm<CardContent>(stepContent(world, step)).isPending === true),
    )
  );
}

/**
 * Every message but the pending cards, and by default those that the chronicle has yet to tell of. A card that stays can still be
 * undone, so whatever that would need stays too, or it would give something for nothing.
 */
export function messagesToClear(world: World, { keepsUntold = true } = {}): MessageDoc[] {
  const messages = world.all("ChatMessage");
  const toTell = keepsUntold ? untold(world).map(({ card }) => card) : [];
  const ids = messages.filter((each) => toTell.includes(each.id) || isPending(world, each)).map(({ id }) => id);
  const kept = new Set([...ids, ...(ids.length > 0 ? cardsBuiltOnAny(world, ids) : []).map(({ id }) => id)]);
  const records = messages.flatMap((message) => (kept.has(message.id) && checkedCard(message)) || []);
  const loosened = new Set(cardsThatLoosened(world, records));
  const offsetsKept = (message: MessageDoc): boolean =>
    checkedCard(message)?.offsets.some(({ card }) => kept.has(card)) === true;
  return messages.filter((message) => !kept.has(message.id) && !loosened.has(message) && !offsetsKept(message));
}

/** Gives every message that nobody waits on, once what they have to tell has been saved for the chronicle's next page. */
export async function readyToEmptyChat(world: WritableWorld): Promise<MessageDoc[]> {
  const doomed = messagesToClear(world, { keepsUntold: false });
  const tellings = untold(world).filter(({ card }) => !findCard(world, card) || doomed.some(({ id }) => id === card));
  await world.setSetting(UNTOLD.key, tellings);
  return doomed;
}
