import type { ActorDoc } from "../../engine";
import { world } from "../../foundry";

/** The context for one switch of the `core/statuses` partial. */
export interface StatusView {
  id: string;
  label: string;
  active: boolean;
}

/** Those of `ids` that are on, and those that are `always` shown. */
export function statusesView(actor: ActorDoc, ids: string[], always: string[] = []): StatusView[] {
  const shown = ids.filter((id) => actor.statuses.has(id) || always.includes(id));
  return shown.map((id) => ({ id, label: world.statusName(id), active: actor.statuses.has(id) }));
}
