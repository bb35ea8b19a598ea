import { dice, type Dice, type Faces } from "../../../dice";
import type { Ability } from "../saves/abilities";

/** Text, "Making Your Mage". */
export const STARTING = { level: 1, mana: 3, spells: 3, scoreBonus: 6 };
/** Text, "Ascending to Horrible Heights of Power": the Hit Protection that a Level brings. */
export const LEVEL_HP = dice(1, 4);

/** Text, "Making Your Mage": a d12 for each score, a d6 for Hit Protection, and a die as large as the grimoire for each spell. */
export function creationDice(grimoireSize: number): Dice {
  const spells = { count: STARTING.spells, sides: grimoireSize };
  return { groups: [{ count: 3, sides: 12 }, { count: 1, sides: 6 }, spells], bonus: 0 };
}

export interface RolledMage {
  abilities: Record<Ability, number>;
  hp: number;
  /** Places in the grimoire, from 0. */
  spells: number[];
}

export function rolledMage([scores = [], [hp = 1] = [], spells = []]: Faces, grimoireSize: number): RolledMage {
  const score = (index: number): number => (scores[index] ?? 1) + STARTING.scoreBonus;
  return {
    abilities: { body: score(0), intellect: score(1), psyche: score(2) },
    hp,
    spells: differentPicks(spells, grimoireSize),
  };
}

/** Our ruling: a repeat moves on to the next spell not yet taken. So nobody rolls again, and none is favoured. */
function differentPicks(faces: readonly number[], size: number): number[] {
  const picks: number[] = [];
  for (const face of faces.slice(0, size)) {
    let pick = face - 1;
    while (picks.includes(pick)) pick = (pick + 1) % size;
    picks.push(pick);
  }
  return picks;
}
