export interface DiceGroup {
  count: number;
  sides: number;
}

/** Dice to add up, such as 2d6 + 1. */
export interface Dice {
  groups: readonly DiceGroup[];
  bonus: number;
}

/** What came up: one list for each group. */
export type Faces = readonly (readonly number[])[];

/** What word processors put in place of a minus. */
export const MINUS = /[−–—‑]/g;

export const MAX_DICE = 100;
const MAX_SIDES = 9999;
const TERM = /^(?:\+(\d{0,3})d(\d{1,4})|([+-]\d{1,4}))$/;

export function dice(count: number, sides: number, bonus = 0): Dice {
  return { groups: [{ count, sides }], bonus };
}

/** Reads sums such as "2d6", "D8 + 1" and "1d6+1d4-1". Anything else, or too many dice, gives `null`. */
export function parseDice(text: string): Dice | null {
  const typed = text.trim().toLowerCase().replaceAll(MINUS, "-");
  const terms = `+${typed}`.replaceAll(/\s*([+-])\s*/g, "$1").split(/(?=[+-])/);
  const groups: DiceGroup[] = [];
  let bonus = 0;
  for (const term of terms) {
    const [match, count, sides, constant] = TERM.exec(term) ?? [];
    if (!match) return null;
    if (constant) bonus += Number(constant);
    else groups.push({ count: Number(count || 1), sides: Number(sides) });
  }
  const parsed = { groups, bonus };
  const rollable = groups.every(({ count, sides }) => count >= 1 && sides >= 1 && sides <= MAX_SIDES);
  return groups.length > 0 && rollable && countDice(parsed) <= MAX_DICE ? parsed : null;
}

export function formatDice({ groups, bonus }: Dice): string {
  const thrown = groups.map(({ count, sides }) => `${count}d${sides}`).join(" + ");
  return bonus === 0 ? thrown : `${thrown} ${bonus > 0 ? "+" : "-"} ${Math.abs(bonus)}`;
}

export function countDice({ groups }: Dice): number {
  return groups.reduce((sum, { count }) => sum + count, 0);
}

export function total(faces: Faces, bonus = 0): number {
  return faces.flat().reduce((sum, face) => sum + face, bonus);
}

/** Whether these faces could have come from these dice. */
export function fits(faces: Faces, groups: readonly DiceGroup[]): boolean {
  return (
    faces.length === groups.length &&
    groups.every(({ count, sides }, index) => {
      const group = faces[index] ?? [];
      return group.length === count && group.every((face) => Number.isInteger(face) && face >= 1 && face <= sides);
    })
  );
}
