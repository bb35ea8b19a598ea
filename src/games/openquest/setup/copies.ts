// What a copy keeps of its original's links.
import { valueAt } from "../../../engine";
import type { Copy } from "../../../foundry";
import { ASLEEP, INCAPACITATED, UNCONSCIOUS } from "../characters";

/** A copy is given none of its original's spells and castings, so it loses what they kept up too. */
export function cutLoose(copy: Copy): void {
  const kinds = new Set(copy.conditions.map(({ terms }) => terms.kind));
  if (kinds.has("affliction") || kinds.has("pain")) copy.dropStatus(INCAPACITATED);
  if (kinds.has("sleep")) copy.dropStatus(ASLEEP);
  if (kinds.has("swoon") && Number(valueAt(copy.system, "hp.value")) > 0) copy.dropStatus(UNCONSCIOUS);
  copy.forget("endedCastings", "afflictionTestedAt", "protect");
}
