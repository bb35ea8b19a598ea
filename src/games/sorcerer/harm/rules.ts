import type { DamageRow } from "../setting/house-values";

export const ARMOURS = ["none", "kevlar", "heavy"] as const;
export const WEAPON_STYLES = ["other", "sword", "heavy", "dagger"] as const;
export const SITUATIONS = ["none", "duel", "battle", "close", "surprise", "thrown"] as const;

const BEST_SITUATION: Record<string, string> = { sword: "duel", heavy: "battle", dagger: "close" };

/** Text, "Other Changes": a weapon gains a die where it is at its best. Our ruling: so does any but a heavy one by surprise. */
export function situationDice(style: string, situation: string): number {
  const isAtBest = situation === "surprise" ? style !== "heavy" : BEST_SITUATION[style] === situation;
  return isAtBest ? 1 : 0;
}

export interface Penalties {
  next: number;
  lasting: number;
}

export interface Blow {
  victories: number;
  row: DamageRow;
  /** The Power behind a supernatural attack. */
  power: number;
  /** Joint locks and the like, which heavy armour doesn't stop. */
  locks: boolean;
}

function isSharp({ kind }: DamageRow): boolean {
  return kind === "edged" || kind === "bullet";
}

/** Whether a demon's Armor would have anything to soften, after the armour that is worn. */
export function meetsArmor(weapon: DamageRow, armour: string): boolean {
  return isSharp(weapon) && armour !== (weapon.kind === "bullet" ? "kevlar" : "heavy");
}

/**
 * Text, "Combat": Kevlar turns bullets into fists, and heavy armour stops fists. That it also blunts edges is our ruling.
 * `converts` is the Power of a demon's Armor: that many victories of edged or projectile damage count as fists.
 */
export function penaltiesOf(blow: Blow, armour: string, converts: number, fists: DamageRow): Penalties {
  const { victories, row: weapon, power, locks } = blow;
  if (weapon.kind === "blunt" && armour === "heavy" && !locks) return { next: 0, lasting: 0 };

  const mostSoftened = meetsArmor(weapon, armour) ? converts : victories;
  const softened = isSharp(weapon) ? Math.min(victories, mostSoftened) : 0;
  const track = (key: keyof Penalties): number => {
    const dealt = (row: DamageRow, count: number, behind: number): number =>
      count > 0 ? row[key] * count + row[`${key}Flat`] + row[`${key}Power`] * behind : 0;
    return dealt(weapon, victories - softened, power) + dealt(fists, softened, 0);
  };
  return { next: track("next"), lasting: track("lasting") };
}
