import { type Dice, dice, type Faces, total } from "../../../dice";
import { byCharacteristic, type Characteristics, CHARACTERISTICS } from "../characteristics";
import { ELEMENTS, type SpellKind, SPELLS } from "../spells/kinds";

/** OpenQuest SRD: every characteristic starts the same, and points are spread over them. */
export const POINT_BUY = { start: 8, points: 30, least: 3, most: 18 };

export function pointsLeft(scores: Characteristics): number {
  return CHARACTERISTICS.reduce((left, id) => left - (scores[id] - POINT_BUY.start), POINT_BUY.points);
}

/** OpenQuest SRD: SIZ and INT are 2d6 + 6, and the rest 3d6. */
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

/** Our ruling: a new character has 4d6 × 10 silver, or the average of that. */
export const PURSE_DICE = dice(4, 6);
export const USUAL_PURSE = 140;

export function rolledPurse(faces: Faces): number {
  return 10 * total(faces);
}

/** Text, "Spell List and Casting Magic": a new sorcerer rolls three spells. */
export const STARTING_SPELLS = 3;
export const SPELL_DICE = dice(STARTING_SPELLS, SPELLS.length);

/** Our ruling: a spell that is rolled again gives way to the next on the list. Shape Element may repeat. */
export function rolledSpells(faces: readonly number[]): SpellKind[] {
  const known: SpellKind[] = [];
  for (const face of faces) {
    const onward = [...SPELLS.slice(face - 1), ...SPELLS];
    known.push(onward.find((kind) => kind === "shape" || !known.includes(kind)) ?? "shape");
  }
  return known;
}

/** Our ruling: each Shape Element has another element. It is the one that was `picked` or, if that is taken, the first free one. */
export function elementsOf(kinds: readonly SpellKind[], picked: readonly string[]): (string | undefined)[] {
  const free: string[] = [...ELEMENTS];
  return kinds.map((kind, place) => {
    if (kind !== "shape") return undefined;
    const index = Math.max(0, free.indexOf(picked[place] ?? ""));
    return free.splice(index, 1)[0];
  });
}
