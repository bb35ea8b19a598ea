import { type Dice, dice } from "../../../dice";

/** Text, "Hit Protection & Damage": a d6 for a weapon, and a d4 for an improvised one. */
export function weaponDice(improvised: boolean): Dice {
  return dice(1, improvised ? 4 : 6);
}

/** Where a blow leaves someone. `senseless`: it knocked them out. `down`: they were out already. */
export type Fate = "standing" | "senseless" | "down" | "killed";

export interface Health {
  hp: number;
  senseless: boolean;
}

/**
 * Text, "Hit Protection & Damage": damage beyond what is left knocks out, and a lethal blow to the senseless kills.
 * Our ruling: exactly 0 leaves them standing, and the blow that knocks them out never kills.
 */
export function wound(health: Health, damage: number, lethal: boolean): { lost: number; fate: Fate } {
  const lost = Math.min(damage, health.hp);
  if (health.senseless) return { lost, fate: lethal && damage > 0 ? "killed" : "down" };
  return { lost, fate: damage > health.hp ? "senseless" : "standing" };
}

/** Text, "Maleficence": a save halves the damage. Our ruling rounds it down. */
export function damageAfterSave(damage: number, saved: boolean): number {
  return saved ? Math.floor(damage / 2) : damage;
}

/** How much of `amount` is recovered. Our ruling: never past the maximum. */
export function recovery({ value, max }: { value: number; max: number }, amount = Infinity): number {
  return Math.max(0, Math.min(amount, max - value));
}
