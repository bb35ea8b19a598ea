import {
  type ActorDoc,
  type ActorOf,
  formatList,
  isConcealed,
  type ItemOf,
  itemsOf,
  ownersOf,
  publicName,
  rosterOf,
  storedNumber,
  type Visibility,
  type World,
} from "../../engine";
import { localize, refuse } from "./strings";

export type Character = ActorOf<"openquestCharacter" | "openquestNpc">;
export type Spell = ItemOf<"openquestSpell">;
export type Talisman = ItemOf<"openquestTalisman">;

export const HP = "system.hp.value";
export const MP = "system.mp.value";
export const PERMANENT_MP = "system.mp.bonus";
/** An item's Magic Points. Cards have no name for this path, so they never show it. */
export const CHARGE = "system.charge.value";

export const UNCONSCIOUS = "unconscious";
export const INCAPACITATED = "openquestIncapacitated";
export const ASLEEP = "openquestAsleep";
export const MAJOR_WOUND = "openquestMajorWound";

export const { isCharacter, asCharacter, findCharacter, pickedCharacters, allCharacters } =
  rosterOf<Character>("openquest");

/** Those of these uuids that are still characters. */
export function findCharacters(world: World, uuids: readonly string[]): Character[] {
  return uuids.flatMap((uuid) => findCharacter(world, uuid) ?? []);
}

/** What the table calls them, leaving out anyone whom the GM has hidden. */
export function visibleNames(world: World, actors: readonly Character[]): string[] {
  return actors.filter((actor) => !isConcealed(world, actor)).map((actor) => publicName(world, actor));
}

/** A card's tag for whom it is aimed at. */
export function targetTags(world: World, uuids: readonly string[]): string[] {
  const names = visibleNames(world, findCharacters(world, uuids));
  return names.length > 0 ? [localize("tags.at", { names: formatList(names) })] : [];
}

/** Hit Points as they are stored, against the maximum that effects leave. */
export function hpOf(actor: Character): { value: number; max: number } {
  return { value: storedNumber(actor, HP), max: actor.system.maxHp };
}

export function mpOf(actor: Character): number {
  return storedNumber(actor, MP);
}

export function knowsSpells(actor: Character): boolean {
  return itemsOf(actor, "openquestSpell").length > 0;
}

/** Whether they know a spell, and have not abandoned their magic. */
export function isSorcerer(actor: Character): boolean {
  return knowsSpells(actor) && !actor.system.abandoned;
}

/** Refuses anyone who knows no spell. */
export function asSorcerer(actor: ActorDoc | null): Character {
  const character = asCharacter(actor);
  return knowsSpells(character) ? character : refuse("notASorcerer");
}

/** Text, "The Rules": a sorcerer may keep their gift from the rest of the party. */
export function magicVisibleTo(actor: Character): Visibility {
  return actor.system.secret ? ownersOf(actor) : "everyone";
}

/** Who may know of a casting's secret sorcerer, or of one whom the GM has hidden. */
export function casterVisibleTo(world: World, actor: Character): Visibility {
  return isConcealed(world, actor) ? ownersOf(actor) : magicVisibleTo(actor);
}

/** Whether the table knows them for a sorcerer. A secret one must look like anyone who has no spells. */
export function isOpenSorcerer(actor: Character): boolean {
  return knowsSpells(actor) && !actor.system.secret;
}

/** Who may know what a magic item holds. */
export function contentsVisibleTo({ known }: { known: boolean }): Visibility {
  return known ? "everyone" : "gm";
}
