// Where a caster's spells are. An undo puts a spell back in its place, so what counted on its absence must go first.
import { adjust, type Basis, basis, type Change, type Ref } from "../../../engine";
import type { Character, Spell } from "../characters";

/** Text, "Pre-casting Spells": each Circle has room for one spell. */
export const SLOTS = ["base", "first", "second", "third"] as const;

/** `hand` has the one spell that is being shaped, and `timed` all those that time would wear out. */
export const PLACES = [...SLOTS, "hand", "timed"] as const;
export type Place = (typeof PLACES)[number];

export function slotOf(circle: number): Place {
  return SLOTS[circle] ?? "third";
}

export function placeOf({ state, circle, committed }: { state: string; circle: number; committed: number }): Place[] {
  if (state === "shaping") return ["hand"];
  if (state === "held") return [slotOf(circle)];
  return committed > 0 ? [] : ["timed"];
}

/** Notes that a spell leaves its place. */
export function vacate(caster: Character, spell: Spell): Change[] {
  return placeOf(spell.system).map((place) => adjust(caster, `system.vacated.${place}`, 1));
}

/** Rests a step on the cards that took a spell out of this place. */
export function vacancy(caster: Ref<Character>, place: Place): Basis {
  return basis(caster, `system.vacated.${place}`);
}
