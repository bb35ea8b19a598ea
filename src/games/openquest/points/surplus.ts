import { adjust, type Change, set, type World } from "../../../engine";
import { type Character, MP, mpOf } from "../characters";
import { HOUR } from "../durations";
import { localize } from "../strings";
import { fadedPoints } from "./rules";

export interface Fading {
  points: number;
  changes: Change[];
  /** What a card says of it. */
  lines: string[];
}

/** The surplus Magic Points that will have faded `ahead` seconds from now. */
export function fadeSurplus(world: World, actor: Character, ahead = 0): Fading {
  const { fadesAt, maxMp, healingRate } = actor.system;
  const surplus = mpOf(actor) - maxMp;
  const points = fadesAt ? fadedPoints(surplus, world.time + ahead - fadesAt, healingRate) : 0;
  const nextFade = fadesAt && points < surplus ? fadesAt + points * Math.max(1, healingRate) * HOUR - ahead : 0;
  return {
    points,
    changes: [adjust(actor, MP, -points), set(actor, "system.fadesAt", nextFade)],
    lines: points > 0 ? [localize("actions.lapse.fades")] : [],
  };
}
