import type { Data } from "../ledger/change";
import type { Request } from "./action";

type Requester = (verb: string, actor: Actor.Implementation, choices?: Data) => Request;

/** Makes a game's follow-ups: `ask` for one that waits for its actor's owner, `next` for one that needs no decision. */
export function requestsOf(gameId: string): { ask: Requester; next: Requester } {
  const ask: Requester = (verb, actor, choices = {}) => ({ action: `${gameId}.${verb}`, actor, choices });
  return { ask, next: (...parts) => ({ ...ask(...parts), automatic: true }) };
}
