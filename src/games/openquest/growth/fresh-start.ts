import { DEAD, endConditions, setStatus, type World } from "../../../engine";
import { allCharacters, ASLEEP, type Character, INCAPACITATED, MAJOR_WOUND, UNCONSCIOUS } from "../characters";
import { type Ending, isMagicOf, noticeRequest, noticesOf } from "../conditions/endings";

/** What a character who is made afresh no longer has, besides their scores and spells. */
export const BLANK_SLATE = {
  abandoned: false,
  deprived: false,
  potent: false,
  healing: 0,
  naturalArmour: 0,
  fadesAt: 0,
  namedSkills: [],
  growthPoints: 0,
  growthLog: [],
};

/** Takes off a character's statuses, and ends the magic that is on them or is theirs. */
export function startAfresh(world: World, actor: Character): Ending {
  const isTheirs = isMagicOf(actor);
  const others = allCharacters(world).filter(({ uuid }) => uuid !== actor.uuid);
  return {
    changes: [
      ...endConditions(world, actor, () => true),
      ...others.flatMap((other) => endConditions(world, other, isTheirs)),
      ...[DEAD, UNCONSCIOUS, INCAPACITATED, ASLEEP, MAJOR_WOUND].map((id) => setStatus(actor, id, false)),
    ],
    requests: noticesOf(world, actor, isTheirs).map(noticeRequest),
  };
}
