import { adjust, defineHarm, storedNumber } from "../../../engine";
import { WARDED, WAX, type Witch } from "../witches";

/** A ward halves a blow, rounded down. A witch with no Wax left dies, once the GM agrees. */
export const hurt = defineHarm((_world, victim: Witch, amount: number) => {
  const lost = victim.statuses.has(WARDED) ? Math.floor(amount / 2) : amount;
  return { changes: [adjust(victim, WAX, -lost)], isFatal: lost >= storedNumber(victim, WAX) };
});
