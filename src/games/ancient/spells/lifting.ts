// What goes out of the world with a spell.
import { type Change, combatantsOf, endConditions, remove, type World } from "../../../engine";
import { allCharacters, type Character, findCharacter, type Spell } from "../characters";

export function creaturesOf(world: World, spells: readonly Spell[]): Character[] {
  return spells.flatMap(({ system }) => findCharacter(world, system.creature) ?? []);
}

export function dismissal(world: World, creature: Character): Change[] {
  const tokens = world.all("Scene").flatMap((scene) => scene.tokens.contents);
  const own = tokens.filter(({ actorId }) => actorId === creature.id);
  return [...combatantsOf(world, creature), ...own, creature].map(remove);
}

/** Ends the conditions that these spells keep up, and dismisses what they summoned. */
export function liftSpells(world: World, spells: readonly Spell[]): Change[] {
  const running = spells.filter(({ system }) => system.state === "running");
  if (running.length === 0) return [];
  const creatures = creaturesOf(world, running);
  return [
    ...allCharacters(world)
      .filter((each) => !creatures.includes(each))
      .flatMap((each) => endConditions(world, each, ({ terms }) => running.some(({ uuid }) => uuid === terms.partOf))),
    ...creatures.flatMap((creature) => dismissal(world, creature)),
  ];
}
