// Text, "Warding Strength": whose an enchantment is, for as long as a spell has usurped it.
import type { Ref, World } from "../../../engine";
import { allCharacters, type Character, type Spell } from "../characters";
import { isSecretSpell, spellsOf } from "./spells";

export function runningSpells(world: World): Spell[] {
  return allCharacters(world).flatMap((caster) => spellsOf(world, caster, "running"));
}

/** The spell that has usurped a ward or a Working. Our ruling: of several, the strongest. */
export function usurperOf(world: World, { uuid }: Ref): Spell | undefined {
  return runningSpells(world)
    .filter(({ system }) => system.usurped === uuid)
    .toSorted((a, b) => b.system.successes - a.system.successes)[0];
}

/** The running spells that are their own, that were released in the open, or that they have noticed. */
export function spellsKnownTo(world: World, actor: Character): Spell[] {
  return runningSpells(world).filter(
    (spell) =>
      spell.actor?.uuid === actor.uuid || !isSecretSpell(world, spell) || spell.system.noticed.includes(actor.uuid),
  );
}
