import { type Change, DEAD, itemsOf, remove, set, setAll, setStatus, type World } from "../../../engine";
import { ASLEEP, isNeonate, type PlayerCharacter, SLEEPLESS } from "../characters";
import { disengage } from "../fighting/grapples";

/** Leaves nothing of a life that was played on this sheet. A blank one keeps whatever has been put on it. */
export function startAfresh(world: World, actor: PlayerCharacter): Change[] {
  if (actor.system.spread.past.cards.length === 0 && itemsOf(actor, "awakeningBond").length === 0) return [];
  return [
    ...actor.items.contents.map(remove),
    ...disengage(world, actor),
    ...[DEAD, ASLEEP, SLEEPLESS].map((id) => setStatus(actor, id, false)),
    ...setAll(actor, { exhaustion: 0, spared: 0, priorities: "" }),
    ...(isNeonate(actor) ? [set(actor, "system.xp", 0)] : []),
  ];
}
