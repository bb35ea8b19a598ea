import type { ActorDoc } from "./documents";

/** Foundry's own status, which the tracker reads as defeated. */
export const DEAD = "dead";

export function isDead(actor: ActorDoc): boolean {
  return actor.statuses.has(DEAD);
}
