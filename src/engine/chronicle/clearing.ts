// Clearing the chat, without losing what anyone still waits on.
import { isWaiting } from "../cards/lapses";
import { checkedCard } from "../cards/record";
import { stepContent } from "../cards/step-content";
import type { CardContent } from "../content/card-content";
import { hasWorkLeft } from "../ledger/finish";
import { shownToGm } from "../visibility/restricted";
import type { MessageDoc } from "../world/documents";
import type { World } from "../world/world";
import { untold } from "./deeds";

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

/** Every message but the pending cards, and those that the chronicle has yet to tell of. */
export function messagesToClear(world: World): MessageDoc[] {
  const toTell = new Set(untold(world).map(({ card }) => card.id));
  return world.all("ChatMessage").filter((message) => !toTell.has(message.id) && !isPending(world, message));
}
