// What ends with a Chapter, whoever rests: conditions, lasting spells and the count of self-heals.
import {
  adjust,
  type Change,
  conditionsOn,
  endConditions,
  isGeneral,
  itemsOf,
  passTimeFor,
  secondsIn,
  set,
  type World,
} from "../../engine";
import { allCharacters, type Character, type Spell } from "./characters";

/** Our ruling: how long Sleep and Chapter End take. */
export const NIGHT = secondsIn("hours", 8);

function lastingOn(actor: Character): Spell[] {
  return itemsOf(actor, "awakeningSpell").filter(({ system }) => system.lasting);
}

/** The ids of every condition and lasting spell. */
export function underway(world: World): string[] {
  return allCharacters(world).flatMap((actor) => [...conditionsOn(actor), ...lastingOn(actor)].map(({ id }) => id));
}

export function resetSpell(spell: Spell): Change[] {
  return [set(spell, "system.lasting", false), adjust(spell, "system.healed", -spell.system.healed)];
}

export function resetAllSpells(world: World): Change[] {
  return allCharacters(world).flatMap((actor) => itemsOf(actor, "awakeningSpell").flatMap(resetSpell));
}

/** What Chapter End does to one character's general conditions. */
export function nightFor(world: World, actor: Character): Change[] {
  return passTimeFor(world, actor, NIGHT, { newScene: true, rest: true });
}

/**
 * Ends grapples and guards, and lets a night pass for other conditions. It goes by the ids that `underway` gave, since
 * an overrule must not touch those of a later Chapter.
 */
export function passTheNight(world: World, ids: readonly string[]): Change[] {
  const wasUnderway = (change: Change): boolean =>
    change.kind === "skipTime"
      ? ids.includes(change.id)
      : change.kind === "condition" && ids.includes(change.condition.id);
  return allCharacters(world).flatMap((actor) => [
    ...endConditions(world, actor, (each) => !isGeneral(each) && ids.includes(each.id)),
    ...nightFor(world, actor).filter(wasUnderway),
  ]);
}
