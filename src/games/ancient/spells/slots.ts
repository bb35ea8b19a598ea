// Text, "Pre-casting Spells": each Circle has room for one spell.
import { adjust, type Basis, basis, type Change } from "../../../engine";
import type { Character, Spell } from "../characters";

export const SLOTS = ["base", "first", "second", "third"] as const;

function slotPath({ system }: Spell): `system.vacated.${(typeof SLOTS)[number]}` {
  return `system.vacated.${SLOTS[system.circle] ?? "third"}`;
}

/** Notes that a pre-cast spell leaves its slot. */
export function vacateSlot(caster: Character, spell: Spell): Change[] {
  return spell.system.state === "held" ? [adjust(caster, slotPath(spell), 1)] : [];
}

/** A spell that takes a slot rests on the cards that emptied it, or undoing one would leave two there. */
export function slotBasis(caster: Character, spell: Spell): Basis {
  return basis(caster, slotPath(spell));
}
