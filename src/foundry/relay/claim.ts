// Which browser tab applies changes. Foundry's active GM is a user, who may have several tabs open.

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    User: { sorceries: { applier?: string; ticket?: string; drafts?: Record<string, string> } };
  }
}

/** Thrown to stop a tab that has been replaced. Whatever it had begun is on a card, for the next applier. */
export class Replaced extends Error {}

const tabId = foundry.utils.randomID();

export function holdsClaim(): boolean {
  return game.user.isActiveGM && game.user.getFlag("sorceries", "applier") === tabId;
}

export async function claim(): Promise<void> {
  await game.user.setFlag("sorceries", "applier", tabId);
}

/**
 * Called before each write. The server puts claims and cards in one order, so either this tab hears
 * of its successor before it touches an actor, or its successor sees the unfinished card and waits.
 */
export function checkStillApplier(): void {
  if (game.users.activeGM && !holdsClaim()) throw new Replaced();
}
