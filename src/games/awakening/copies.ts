// What a copy keeps of its original's links.
import type { Copy } from "../../core/copies";
import { GRAPPLING } from "./characters";

/** Nobody holds or guards a copy. A spell keeps its `draw`, which hides its card while that lies face down. */
export function cutLoose(copy: Copy): void {
  if (copy.system.grapple) copy.dropStatus(GRAPPLING);
  copy.forget("guard", "grapple");
}
