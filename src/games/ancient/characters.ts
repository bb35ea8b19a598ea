import { type ActorOf, DEAD, type FieldOption, type ItemOf, rosterOf, storedNumber } from "../../engine";
import { ABILITIES, type Ability } from "./scores";
import { localize, warnIf } from "./strings";

export type Character = ActorOf<"ancientSorcerer" | "ancientNpc">;
export type School = ItemOf<"ancientSchool">;
export type Spell = ItemOf<"ancientSpell">;

export const WILLPOWER = "system.willpower.value";
export const ONE_WILLPOWER = { path: WILLPOWER, amount: 1 } as const;

export const INCAPACITATED = "incapacitated";
export const ENGULFED = "engulfed";
export const BLINDED = "blinded";

export const { isCharacter, asCharacter, findCharacter, pickedCharacters, allCharacters } =
  rosterOf<Character>("ancient");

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

/** Why this character shouldn't be acting at all. The table may know better. */
export function conditionWarnings({ statuses, name }: Character): string[] {
  const isDown = [DEAD, INCAPACITATED, ENGULFED].some((id) => statuses.has(id));
  return warnIf(isDown, "down", { name });
}

/** With an actor, each Ability shows its rating. */
export function abilityOptions(actor?: Character): FieldOption[] {
  const options = ABILITIES.map((value) => {
    return { value, label: localize(`names.${value}`), score: actor && String(ratingOf(actor, value)) };
  });
  return options.toSorted((a, b) => a.label.localeCompare(b.label));
}
