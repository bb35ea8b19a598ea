// Foundry scrolls and notifies only for a new message, and a card goes on growing after that.
import { canSeeStep, findActor, formatList, localize, mayAnswer, type Step } from "../../engine";
import { chatLog, inform, viewer, world } from "../../foundry";

type Card = ChatMessage.Implementation;

/** A GM may answer anything, but is waited for only where no player who is here can. */
function waitsForMe(step: Step): boolean {
  const { user } = viewer;
  if (!canSeeStep(viewer, step) || !mayAnswer(world, user, step)) return false;
  return !user.isGM || !world.all("User").some((each) => each.active && !each.isGM && mayAnswer(world, each, step));
}

/** Tells this user if any of these new requests are theirs. Foundry itself has just shown a card that `isNew`. */
export function announceRequests(card: Card, requests: readonly Step[], { isNew }: { isNew: boolean }): void {
  const mine = requests.filter(waitsForMe);
  if (mine.length === 0 || !card.visible) return;
  if (!isNew) {
    // Foundry would stack a second pop-up on one that is still showing.
    document.querySelector(`#chat-notifications [data-message-id="${card.id}"]`)?.remove();
    chatLog().notify(card, { newMessage: true });
  }
  const isLast = game.messages.contents.findLast(({ visible }) => visible) === card;
  if (isLast && chatLog().isAtBottom) return;
  const names = formatList([...new Set(mine.map(({ actor, name }) => findActor(world, actor)?.name ?? name))]);
  inform(localize("card.waitsForYou", { names }));
}

/** Call it as a card is drawn. Keeps each log that is at its bottom there, or with `always` sends it there. */
export function keepInView({ always }: { always: boolean }): void {
  for (const log of [chatLog(), chatLog().popout]) {
    // Foundry puts the card in the log only after it has been drawn.
    if (log?.rendered && (always || log.isAtBottom)) setTimeout(() => void log.scrollBottom());
  }
}
