import { gameOf } from "../game";
import type { Data } from "../ledger/change";

/**
 * How a new actor's token is set up, by path. Foundry's own has no vision, and never draws its name or bars.
 * Bars are for owners alone, since they give scores away, and so is the name of anyone whom players don't play.
 */
export function usualToken(type: string): Data {
  const owner = gameOf(type);
  if (!owner) return {};
  const { HOVER, OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const [bar1 = null, bar2 = null] = owner.bars[type] ?? [];
  const isPlayable = owner.playable.includes(type);
  return {
    "bar1.attribute": bar1,
    "bar2.attribute": bar2,
    displayName: isPlayable ? HOVER : OWNER_HOVER,
    displayBars: isPlayable ? OWNER : OWNER_HOVER,
    ...(isPlayable && { "sight.enabled": true }),
    ...(owner.linked.includes(type) && { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY }),
  };
}
