import {
  type ActorDoc,
  type ActorOf,
  byName,
  type FieldOption,
  isConcealed,
  type ItemOf,
  rosterOf,
  storedNumber,
  type World,
} from "../../engine";
import { ABILITIES, type Ability } from "./scores";
import { localize } from "./strings";

export type Character = ActorOf<"ancientSorcerer" | "ancientNpc">;
export type School = ItemOf<"ancientSchool">;
export type Spell = ItemOf<"ancientSpell">;
export type Trait = ItemOf<"ancientTrait">;
export type Wonder = ItemOf<"ancientWonder">;

export const WILLPOWER = "system.willpower.value";
export const ONE_WILLPOWER = { path: WILLPOWER, amount: 1 } as const;

export const INCAPACITATED = "incapacitated";
export const ENGULFED = "engulfed";
export const BLINDED = "blinded";

export const { isCharacter, asCharacter, findCharacter, pickedCharacters, allCharacters } =
  rosterOf<Character>("ancient");

/** Whether the players can see any of these. */
export function isAnyInView(world: World, uuids: readonly string[]): boolean {
  return uuids.flatMap((uuid) => findCharacter(world, uuid) ?? []).some((each) => !isConcealed(world, each));
}

export function ratingOf(actor: Character, ability: Ability): number {
  return actor.system.abilities[ability].rating;
}

/** Text, "Aspects": no aspect can go higher than the Ability + 1. */
export function aspectCap(actor: Character, ability: Ability): number {
  return ratingOf(actor, ability) + 1;
}

export function willpowerLeft(actor: Character): number {
  return storedNumber(actor, WILLPOWER);
}

/** A hand edit or an undo can take the last health level, and set no status. */
export function isIncapacitated(actor: ActorDoc): boolean {
  return actor.statuses.has(INCAPACITATED) || asCharacter(actor).system.health.value <= 0;
}

/** Whatever keeps a living character from acting. */
export function whyDown(world: World, actor: ActorDoc): string | undefined {
  if (isIncapacitated(actor)) return world.statusName(INCAPACITATED);
  return actor.statuses.has(ENGULFED) ? world.statusName(ENGULFED) : undefined;
}

export function isSameSide(one: Character, other: Character): boolean {
  return one.hasPlayerOwner === other.hasPlayerOwner;
}

export function abilitiesByName(): Ability[] {
  const named = ABILITIES.map((id) => ({ id, name: localize(`names.${id}`) }));
  return named.toSorted(byName).map(({ id }) => id);
}

/** With an actor, each Ability shows its rating. */
export function abilityOptions(actor?: Character): FieldOption[] {
  return abilitiesByName().map((value) => {
    return { value, label: localize(`names.${value}`), score: actor && String(ratingOf(actor, value)) };
  });
}
