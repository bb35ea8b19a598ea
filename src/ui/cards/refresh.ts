// A request or an offer can lapse, or come back, with no change to its card. Foundry draws a message again only when it changes.
import { peekAtCard, recordsIn } from "../../engine";
import { onWorldChange } from "../world-changes";
import { hasShownOffer, redrawIfChanged } from "./message";

const REFRESH_MS = 100;

function mayChange(message: ChatMessage.Implementation): boolean {
  const { undoneBy, steps } = peekAtCard(message);
  return !undoneBy && (hasShownOffer(message) || recordsIn(steps).some(({ state }) => state === "open"));
}

/** Keeps the cards that have requests or offers true to the world. */
export function refreshRequests(): void {
  const refresh = foundry.utils.debounce(() => {
    for (const message of game.messages.filter(mayChange)) void redrawIfChanged(message);
  }, REFRESH_MS);
  onWorldChange(refresh);
}
