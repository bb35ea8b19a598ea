import { type Dice, type Faces, total } from "../../../dice/formula";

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

export const POINT_BUY = { start: 8, points: 30, least: 3, most: 18 };

export function pointsLeft(scores: Characteristics): number {
  return CHARACTERISTICS.reduce((left, id) => left - (scores[id] - POINT_BUY.start), POINT_BUY.points);
}

/** SIZ and INT are 2d6 + 6, and the rest 3d6. */
export const CREATION_DICE: Dice = {
  groups: CHARACTERISTICS.map((id) => ({ count: id === "siz" || id === "int" ? 2 : 3, sides: 6 })),
  bonus: 0,
};

export function rolledCharacteristics(faces: Faces): Characteristics {
  return byCharacteristic((id) => {
    const group = faces[CHARACTERISTICS.indexOf(id)] ?? [];
    return total([group], group.length === 2 ? 6 : 0);
  });
}

export function hitPoints({ siz, con }: Characteristics): number {
  return Math.ceil((siz + con) / 2);
}

export function healingRate({ con }: Characteristics): number {
  return Math.max(1, Math.ceil(con / 6));
}

export function majorWound(maxHp: number): number {
  return Math.ceil(maxHp / 2);
}

/** Dice that are added to a blow, or taken from it when `count` is negative. */
export function damageModifier({ str, siz }: Characteristics): { count: number; sides: number } {
  const might = str + siz;
  if (might <= 15) return { count: -1, sides: might <= 10 ? 6 : 4 };
  if (might <= 30) return { count: might <= 25 ? 0 : 1, sides: 4 };
  return { count: Math.ceil((might - 30) / 15), sides: 6 };
}
