// What a copy keeps of its original's links.
import { type Copy, recordsIn } from "../../core/copies";
import { isRecord } from "../../core/json";
import { INCAPACITATED, UNCONSCIOUS } from "./characters";

/** Spells and castings name their casters, payers and targets, and share their ids with others. A copy has none. */
export function cutLoose(copy: Copy): void {
  const { running, hp } = copy.system;
  const kinds = new Set(recordsIn(running).map(({ kind }) => kind));
  if (kinds.has("affliction") || kinds.has("pain")) copy.dropStatus(INCAPACITATED);
  if (kinds.has("swoon") && isRecord(hp) && Number(hp.value) > 0) copy.dropStatus(UNCONSCIOUS);
  copy.forget("running", "castings", "shifts", "past", "fired", "coughed", "protect");
}
