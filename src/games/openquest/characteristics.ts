// The seven characteristics, and the figures that the OpenQuest SRD works out from them.
import { signed } from "../../engine";

export const CHARACTERISTICS = ["str", "con", "dex", "siz", "int", "pow", "cha"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Characteristics = Record<Characteristic, number>;

export function byCharacteristic<Value>(make: (id: Characteristic) => Value): Record<Characteristic, Value> {
  return {
    str: make("str"),
    con: make("con"),
    dex: make("dex"),
    siz: make("siz"),
    int: make("int"),
    pow: make("pow"),
    cha: make("cha"),
  };
}

export function hitPoints({ siz, con }: Characteristics): number {
  return Math.ceil((siz + con) / 2);
}

export function usualHealingRate({ con }: Characteristics): number {
  return Math.max(1, Math.ceil(con / 6));
}

/** The damage in one blow that makes a major wound. */
export function majorWound(maxHp: number): number {
  return Math.ceil(maxHp / 2);
}

/** Dice that are added to a blow, or taken from it when `count` is negative. */
export interface DamageModifier {
  count: number;
  sides: number;
}

export function damageModifier({ str, siz }: Characteristics): DamageModifier {
  const might = str + siz;
  if (might <= 10) return { count: -1, sides: 6 };
  if (might <= 15) return { count: -1, sides: 4 };
  if (might <= 25) return { count: 0, sides: 4 };
  if (might <= 30) return { count: 1, sides: 4 };
  return { count: Math.ceil((might - 30) / 15), sides: 6 };
}

export function formatModifier({ count, sides }: DamageModifier): string {
  return count === 0 ? "0" : `${signed(count)}d${sides}`;
}
