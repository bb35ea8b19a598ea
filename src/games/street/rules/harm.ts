import { type Dice, dice } from "../../../dice/formula";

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

export function wound(body: Body, damage: number, lethal: boolean): { lost: number; fate: Fate } {
  const lost = Math.min(damage, body.hp);
  if (body.senseless) return { lost, fate: lethal && damage > 0 ? "killed" : "down" };
  return { lost, fate: damage > body.hp ? "senseless" : "standing" };
}

export function damageAfterSave(damage: number, saved: boolean): number {
  return saved ? Math.floor(damage / 2) : damage;
}

/** How much of `amount` fits under the maximum. */
export function recovery({ value, max }: { value: number; max: number }, amount = Infinity): number {
  return Math.max(0, Math.min(amount, max - value));
}
