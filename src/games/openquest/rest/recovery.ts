import { isDead, signed, type World } from "../../../engine";
import { type Character, hpOf, mpOf } from "../characters";
import { isUnder } from "../conditions/running";
import { DAY } from "../durations";
import { recovery } from "../points/rules";
import { fadeSurplus } from "../points/surplus";
import { localize } from "../strings";
import { ageGeneral, NEW_DAY } from "../time/ageing";

export const SUNRISE_ICON = "systems/sorceries/icons/openquest/sunrise.svg";

/**
 * Text, "Magic Point Loss, Recovery, and Death": a day gives back the Healing Rate in Magic Points, unless they went
 * without. Our ruling: it restores Hit Points either way, Heal doubles both, and abandoned magic doesn't come back.
 */
export function dailyRecovery(actor: Character, deprived: boolean): { hp: number; mp: number } {
  if (isDead(actor)) return { hp: 0, mp: 0 };
  const { healingRate, maxMp, abandoned } = actor.system;
  const rate = isUnder(actor, "heal") ? 2 * healingRate : healingRate;
  return {
    hp: recovery(hpOf(actor), rate),
    mp: deprived || abandoned ? 0 : recovery({ value: mpOf(actor), max: maxMp }, rate),
  };
}

/** What a day would do to Hit Points and Magic Points, and which conditions it would end. */
export function recoverySummary(world: World, actor: Character, deprived: boolean): string {
  const { hp, mp } = dailyRecovery(actor, deprived);
  const gains = localize("actions.rest.gains", {
    hp: signed(hp),
    mp: signed(mp - fadeSurplus(world, actor, DAY).points),
  });
  return [gains, ...ageGeneral(world, actor, DAY, NEW_DAY).lines].join(" · ");
}
