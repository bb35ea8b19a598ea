import type { UserDoc } from "../world/documents";
import type { Viewer, WritableWorld } from "../world/world";

/** The browser tab that applies changes. */
export interface ApplierTab extends Viewer {
  readonly world: WritableWorld;
  /** Called before each write. It throws if another tab has taken over. */
  checkStillApplier(): void;
  /** Waits for something that another client brings about, for at most `limitMs`. */
  waitUntil(condition: () => boolean, limitMs: number): Promise<void>;
  /** Saves the world in today's format, as far as it can. */
  migrateWorld(): Promise<void>;
  /** Does a piece of setting the world up, which makes no card. */
  doChore(chore: unknown, sender: UserDoc): Promise<void>;
}
