// What ends with a Chapter, whoever rests: grapples, guards, lasting spells and the count of self-heals.
import { adjust, type Change, conditionsOn, endConditions, itemsOf, set, type World } from "../../engine";
import { allCharacters, type Character, type Spell } from "./characters";

function lastingOn(actor: Character): Spell[] {
  return itemsOf(actor, "awakeningSpell").filter(({ system }) => system.lasting);
}

/** The ids of every grapple, guard and lasting spell. */
export function underway(world: World): string[] {
  return allCharacters(world).flatMap((actor) => [...conditionsOn(actor), ...lastingOn(actor)].map(({ id }) => id));
}

export function resetSpell(spell: Spell): Change[] {
  return [set(spell, "system.lasting", false), adjust(spell, "system.healed", -spell.system.healed)];
}

export function resetAllSpells(world: World): Change[] {
  return allCharacters(world).flatMap((actor) => itemsOf(actor, "awakeningSpell").flatMap(resetSpell));
}

/** It goes by the ids that `underway` gave, since an overrule must not end those of a later Chapter. */
export function endHoldsAndGuards(world: World, ids: readonly string[]): Change[] {
  return allCharacters(world).flatMap((actor) => endConditions(world, actor, ({ id }) => ids.includes(id)));
}
