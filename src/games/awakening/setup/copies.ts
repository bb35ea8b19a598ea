// What a copy keeps of its original's links.
import type { Copy } from "../../../foundry";
import { GRAPPLING } from "../characters";
import { GRAPPLE } from "../fighting/grapples";

/** Nobody holds or guards a copy. A spell keeps its `draw`, which hides its card while that lies face down. */
export function cutLoose(copy: Copy): void {
  if (copy.conditions.some(({ kind }) => kind === GRAPPLE.kind)) copy.dropStatus(GRAPPLING);
}

/** One of a crowd, and each of its spells, starts with nothing that has befallen the original. */
export function makeFresh(copy: Copy): void {
  copy.refill("health");
  copy.forget("heavy", "blows", "injuredIn", "exhaustion", "spared");
  for (const item of copy.items) item.forget("lasting", "healed");
}
