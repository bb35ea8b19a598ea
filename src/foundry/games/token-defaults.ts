import { actorTraits, type Data, rulesOfType } from "../../engine";

/**
 * How a new actor's token is set up, by path. Foundry's own has no vision, and never draws its name or bars.
 * Bars are for owners alone, since they give scores away, and so is the name of anyone whom players don't play.
 */
export function usualToken(type: string): Data {
  const { HOVER, OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  // Each unlinked token of a stash would hold all that it does.
  if (type === "stash") return { actorLink: true, displayName: HOVER, disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL };
  if (!rulesOfType(type)) return {};
  const { bars: [bar1 = null, bar2 = null] = [], playable, linked } = actorTraits(type);
  const shown = playable
    ? { displayName: HOVER, displayBars: OWNER, "sight.enabled": true }
    : { displayName: OWNER_HOVER, displayBars: OWNER_HOVER };
  const person = linked ? { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } : {};
  return { "bar1.attribute": bar1, "bar2.attribute": bar2, ...shown, ...person };
}
