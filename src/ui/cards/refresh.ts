// A request can lapse, or come back, with no change to its card. Foundry draws a message again only when it changes.
import { peekAtCard, recordsIn } from "../../engine";
import { redrawIfChanged } from "./message";

const REFRESH_MS = 100;

/** Their offers stand only for as long as there is something to take. */
const OFFERS_THINGS = new Set<unknown>(["core.receive", "core.openLoot"]);

function hasOpenRequest(message: ChatMessage.Implementation): boolean {
  const { undoneBy, steps } = peekAtCard(message);
  return !undoneBy && recordsIn(steps).some(({ state, action }) => state === "open" || OFFERS_THINGS.has(action));
}

/** Keeps the cards that have requests true to the world. */
export function refreshRequests(): void {
  const refresh = foundry.utils.debounce(() => {
    for (const message of game.messages.filter(hasOpenRequest)) void redrawIfChanged(message);
  }, REFRESH_MS);
  for (const change of ["create", "update", "delete"] as const) {
    for (const kind of ["Actor", "Item", "ActiveEffect", "Combatant"] as const)
      Hooks.on(`${change}${kind}`, () => refresh());
  }
  for (const hook of ["updateCombat", "deleteCombat", "updateWorldTime"] as const) Hooks.on(hook, () => refresh());
}
