// The conditions that a roll's weapon or ability brings.
import {
  type ActionRequest,
  carriedInUse,
  conditionRequests,
  conditionsOffer,
  type Offer,
  type PendingCondition,
  pendingConditions,
  type Ref,
  triggeredBy,
} from "../../../engine";
import type { ContestVerdict } from "../pools/contest";
import type { Opening } from "../pools/opening";
import type { PoolRecipe } from "./rules";

export function broughtBy(user: Ref, { ability, weapon }: PoolRecipe): Pick<Opening, "brings"> {
  const item = weapon ?? ability?.item;
  const brings = pendingConditions(carriedInUse(item), { game: "sorcerer", source: user.uuid, origin: item?.name });
  return brings.length > 0 ? { brings } : {};
}

/** Those for a hit come last, so that an overrule adds or drops them and leaves the rest. */
function forTarget({ brings = [] }: Opening, isHit: boolean): PendingCondition[] {
  return [...triggeredBy(brings, "targets"), ...(isHit ? triggeredBy(brings, "hit") : [])];
}

/** Our ruling: a hit is a roll that wins, or that nothing opposes. */
export function targetRequests(opening: Opening, target: Ref | undefined, isHit: boolean): ActionRequest[] {
  return target ? conditionRequests(target, forTarget(opening, isHit)) : [];
}

/** A roll that was aimed at nobody offers them, once it is settled. */
export function targetOffers(opening: Opening, verdict: ContestVerdict): Offer[] {
  const isSettled = typeof verdict === "string" ? verdict === "done" : verdict !== 0;
  return isSettled && !opening.target
    ? conditionsOffer(forTarget(opening, verdict === "done" || Number(verdict) > 0))
    : [];
}
