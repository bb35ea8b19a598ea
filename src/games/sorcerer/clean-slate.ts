import { type Change, endConditions, isGeneral, setAll, setListed, setStatus, type World } from "../../engine";
import { type Character, CONFUSED, MARKED, moveWounds, resetToZero } from "./characters";
import { endHoldsOn } from "./holds";

/** Ends all that play has left on a character of any type. */
export function clearState(world: World, actor: Character): Change[] {
  return [
    ...moveWounds(actor, { next: -actor.system.next, lasting: -actor.system.lasting }),
    ...resetToZero(actor, "shaken", "edge", "willed", "dazed"),
    ...endHoldsOn(actor),
    ...endConditions(world, actor, isGeneral),
    ...actor.system.victories.map((win) => setListed(actor, "system.victories", { ...win }, false)),
    ...setAll(actor, { boosted: false, trapped: false }),
    ...[CONFUSED, MARKED].map((id) => setStatus(actor, id, false)),
  ];
}
