import { type Change, set, setListed, setStatus } from "../../engine";
import { type Character, CONFUSED, MARKED, resetToZero } from "./characters";
import { endHoldsOn } from "./holds";

/** Ends all that play has left on a character of any type. */
export function clearState(actor: Character): Change[] {
  return [
    ...resetToZero(actor, "next", "lasting", "veiled", "shaken", "edge", "willed", "dazed"),
    ...endHoldsOn(actor),
    ...actor.system.victories.map((win) => setListed(actor, "system.victories", { ...win }, false)),
    set(actor, "system.boosted", false),
    ...[CONFUSED, MARKED].map((id) => setStatus(actor, id, false)),
  ];
}
