// What goes out of the world with a spell.
import {
  type Change,
  combatantsOf,
  conditionsOn,
  endConditions,
  goodsOf,
  handOver,
  remove,
  type World,
} from "../../../engine";
import { allCharacters, type Character, findCharacter, type Spell } from "../characters";

export function creaturesOf(world: World, spells: readonly Spell[]): Character[] {
  return spells.flatMap(({ system }) => findCharacter(world, system.creature) ?? []);
}

/** Its summoner or, if that was summoned too and may be leaving with it, theirs. */
function heirOf(world: World, creature: Character): Character | undefined {
  const summonerOf = (each: Character): string | undefined =>
    conditionsOn(each).find(({ terms }) => terms.isSummons)?.source;
  const summoner = findCharacter(world, summonerOf(creature) ?? "") ?? undefined;
  return summoner && summonerOf(summoner) ? heirOf(world, summoner) : summoner;
}

/** Whether its sheet must stay, since nobody is left to take what it was handed. */
export function leavesSheet(world: World, creature: Character): boolean {
  return !heirOf(world, creature) && goodsOf(creature).length > 0;
}

/** It brings nothing that can change hands, so all that can is what it was handed. */
export function dismissal(world: World, creature: Character): Change[] {
  const tokens = world.all("Scene").flatMap((scene) => scene.tokens.contents);
  const own = tokens.filter(({ actorId }) => actorId === creature.id);
  const to = heirOf(world, creature);
  return [
    ...(to ? goodsOf(creature).flatMap((goods) => handOver(world, { from: creature, goods, to }).changes) : []),
    ...[...combatantsOf(world, creature), ...own, ...(leavesSheet(world, creature) ? [] : [creature])].map(remove),
  ];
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
