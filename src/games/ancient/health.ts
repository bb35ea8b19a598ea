// Health levels, wounds and soak. The text leaves them to its base game, so all of this is our ruling.

export const HARMS = ["bashing", "lethal", "aggravated"] as const;
export type Harm = (typeof HARMS)[number];

/** `value` levels are left. Of those lost, any that aren't lethal or aggravated are bashing. */
export interface Health {
  value: number;
  max: number;
  lethal: number;
  aggravated: number;
}

const PENALTIES = [0, 0, 1, 1, 2, 2, 5];

/** Levels beyond the usual seven come first, and cost no dice. */
export function woundPenalty({ value, max }: Pick<Health, "value" | "max">): number {
  const lost = Math.min(max, PENALTIES.length) - value;
  return PENALTIES[Math.min(Math.max(lost, 0), PENALTIES.length - 1)] ?? 0;
}

/** The levels lost to each kind of damage, however the numbers have been edited. */
export function woundsOf(health: Health): Record<Harm, number> {
  const lost = Math.max(0, health.max - health.value);
  const aggravated = Math.min(lost, health.aggravated);
  const lethal = Math.min(lost - aggravated, health.lethal);
  return { bashing: lost - aggravated - lethal, lethal, aggravated };
}

/** Lethal or aggravated damage beyond the last level is fatal. */
export function wound(health: Health, levels: number, kind: Harm): { after: Health; isFatal: boolean } {
  const lost = Math.min(levels, health.value);
  const wounds = woundsOf(health);
  wounds[kind] += lost;
  return {
    after: { ...health, value: health.value - lost, lethal: wounds.lethal, aggravated: wounds.aggravated },
    isFatal: kind !== "bashing" && levels > lost,
  };
}

/** Heals the lightest wounds first, and none that are worse than `worst`. */
export function healed(health: Health, levels: number, worst: Harm): Health {
  const wounds = woundsOf(health);
  let regained = 0;
  for (const kind of HARMS.slice(0, HARMS.indexOf(worst) + 1)) {
    const closed = Math.min(wounds[kind], levels - regained);
    wounds[kind] -= closed;
    regained += closed;
  }
  return { ...health, value: health.value + regained, lethal: wounds.lethal, aggravated: wounds.aggravated };
}

/** Mortals soak lethal and aggravated damage with armour alone. */
export function soaksWithStamina(nature: string, kind: Harm): boolean {
  return nature !== "mundane" || kind === "bashing";
}
