// What a copy keeps of its original's links.
import type { Copy } from "../../../foundry";
import { GRAPPLING } from "../characters";
import { GRAPPLE } from "../fighting/grapples";

/** Nobody holds or guards a copy. A spell keeps its `draw`, which hides its card while that lies face down. */
export function cutLoose(copy: Copy): void {
  if (copy.conditions.some(({ kind }) => kind === GRAPPLE.kind)) copy.dropStatus(GRAPPLING);
}
