/** Text, "Seizing Mana": the sizes of pool for a GM who is improvising. */
export const POOLS = { dead: 0, mundane: 3, creepy: 6, significant: 8 } as const;

export const REACHES = ["within", "beyond"] as const;
/** Whether the amount that was asked for is in the pool. */
export type Reach = (typeof REACHES)[number];

/** Text, "Seizing Mana": asking for more than a place holds drains it, for nothing. Our ruling: all of it is within. */
export function reachOf(amount: number, pool: number): Reach {
  return amount <= pool ? "within" : "beyond";
}

/** What the mage gains and the place loses. The pool can be the smaller only if a GM has overruled. */
export function seizure(reach: Reach, amount: number, pool: number): { gained: number; drained: number } {
  return reach === "within" ? { gained: amount, drained: Math.min(amount, pool) } : { gained: 0, drained: pool };
}
