import {
  type Change,
  type Condition,
  DEAD,
  endConditions,
  isGeneral,
  itemsOf,
  remove,
  set,
  setAll,
  setStatus,
  type World,
} from "../../../engine";
import { allCharacters, ASLEEP, isNeonate, type PlayerCharacter, SLEEPLESS } from "../characters";
import { disengage } from "../fighting/grapples";

export function holdsAStory(actor: PlayerCharacter): boolean {
  return actor.system.spread.past.cards.length > 0 || itemsOf(actor, "awakeningBond").length > 0;
}

/** Leaves nothing of a life that was played on this sheet. One with no story keeps its items, XP and priorities. */
export function startAfresh(world: World, actor: PlayerCharacter): Change[] {
  const isKeptUp = ({ source, terms }: Condition): boolean => source === actor.uuid && terms.partOf !== undefined;
  const revived = [
    ...disengage(world, actor),
    ...allCharacters(world).flatMap((bearer) =>
      endConditions(world, bearer, (each) => isGeneral(each) && (bearer.uuid === actor.uuid || isKeptUp(each))),
    ),
    ...[DEAD, ASLEEP, SLEEPLESS].map((id) => setStatus(actor, id, false)),
    ...setAll(actor, { exhaustion: 0, spared: 0, growthLog: [] }),
  ];
  if (!holdsAStory(actor)) return revived;
  return [
    ...actor.items.contents.map(remove),
    ...revived,
    set(actor, "system.priorities", ""),
    ...(isNeonate(actor) ? [set(actor, "system.xp", 0)] : []),
  ];
}
