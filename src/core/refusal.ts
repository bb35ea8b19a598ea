import { t, type TextValues } from "./text";

/** A "no" that is meant for the user, thrown before anything is spent. */
export class Refusal extends Error {}

export function refuse(key: string, values?: TextValues): never {
  throw new Refusal(t(key, values));
}

export function warn(message: string): void {
  // Notifications are HTML, and messages quote what users typed.
  ui.notifications.warn(foundry.utils.escapeHTML(message), { console: false });
}

/** Runs `work`, turning a refusal into a notification and `null`. */
export async function reportingRefusals<Result>(work: () => Promise<Result>): Promise<Result | null> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.message);
    return null;
  }
}
