import { Applier, type ApplierTab, type UserDoc } from "../../engine";
import { migrateWorld } from "../migrations/migrate-world";
import { doChore } from "../starters/chores";
import { CurrentViewer } from "../world/viewer";
import { checkStillApplier } from "./claim";
import { waitUntil } from "./wait";

class ThisTab extends CurrentViewer implements ApplierTab {
  readonly checkStillApplier = checkStillApplier;
  readonly waitUntil = waitUntil;
  readonly migrateWorld = migrateWorld;

  doChore(chore: unknown, sender: UserDoc): Promise<void> {
    return doChore(this, chore, sender);
  }
}

export const applier = new Applier(new ThisTab());
