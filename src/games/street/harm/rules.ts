import { dice, type Dice } from "../../../dice";

export const MALEFICENCE = { mana: 1, dice: dice(2, 6) };

export function weaponDice(improvised: boolean): Dice {
  return dice(1, improvised ? 4 : 6);
}

/** Where a blow leaves someone. `senseless`: it knocked them out. `down`: they were out already. */
export type Fate = "standing" | "senseless" | "down" | "killed";

export interface Body {
  hp: number;
  senseless: boolean;
}

/** Text, "Hit Protection & Damage": damage beyond what is left knocks out, and only a lethal blow to the senseless kills. */
export function wound(body: Body, damage: number, lethal: boolean): { lost: number; fate: Fate } {
  const lost = Math.min(damage, body.hp);
  if (body.senseless) return { lost, fate: lethal && damage > 0 ? "killed" : "down" };
  return { lost, fate: damage > body.hp ? "senseless" : "standing" };
}

/** Text, "Maleficence": a save halves the damage. Our ruling rounds it down. */
export function damageAfterSave(damage: number, saved: boolean): number {
  return saved ? Math.floor(damage / 2) : damage;
}

/** How much of `amount` fits under the maximum. */
export function recovery({ value, max }: { value: number; max: number }, amount = Infinity): number {
  return Math.max(0, Math.min(amount, max - value));
}
