// Sorcerers, demons and everyone else.
import {
  type ActorDoc,
  type ActorOf,
  adjust,
  type Change,
  isActor,
  isConcealed,
  isDead,
  type PathIn,
  publicName,
  rosterOf,
  storedNumber,
  thoseWhoKnow,
  valueAt,
  type Visibility,
  type World,
} from "../../engine";
import { labelOf, localize, localizeShared, refuse } from "./strings";

export type Sorcerer = ActorOf<"sorcererSorcerer">;
export type Demon = ActorOf<"sorcererDemon">;
export type Npc = ActorOf<"sorcererNpc">;
export type Character = Sorcerer | Demon | Npc;

export const CONFUSED = "sorcererConfused";
export const CONTAINED = "sorcererContained";
export const MARKED = "sorcererMarked";

export const { isCharacter, asCharacter, findCharacter, pickedCharacters, allCharacters } =
  rosterOf<Character>("sorcerer");

export function isSorcerer(value: unknown): value is Sorcerer {
  return isActor(value, "sorcererSorcerer");
}

export function isDemon(value: unknown): value is Demon {
  return isActor(value, "sorcererDemon");
}

export function isNpc(value: unknown): value is Npc {
  return isActor(value, "sorcererNpc");
}

/** A sorcerer is the GM's own once they have a motive, and no player. */
export function isPlayedByGm(actor: Character): boolean {
  const { wants, fights, quits } = actor.system;
  return !isSorcerer(actor) || (!actor.hasPlayerOwner && Boolean(wants || fights || quits));
}

export function asSorcerer(value: unknown): Sorcerer {
  return isSorcerer(value) ? value : refuse("notASorcerer");
}

export function asDemon(value: unknown): Demon {
  return isDemon(value) ? value : refuse("notADemon");
}

type KeyOf<Path> = Path extends `system.${infer Key}` ? Key : never;

/** The name of a number that at least one type of character stores. */
export type NumberKey = KeyOf<PathIn<Character, number>>;

/** A number after Active Effects, or 0 if this type of character has none. */
export function numberOf(actor: Character, key: NumberKey): number {
  return Math.round(Number(valueAt(actor.system, key) ?? 0));
}

/** Whether they are alive, and in the world. */
export function isPresent(actor: Character): boolean {
  return !isDead(actor) && (!isDemon(actor) || actor.system.presence === "present");
}

/** Why a request that needs them has lapsed, if they aren't. */
export function whyAbsent(actor: Character): string | undefined {
  if (isPresent(actor)) return undefined;
  return isDead(actor) ? localizeShared("lapses.dead") : localize("lapses.demonGone");
}

/** Whether a demon's numbers are in their wounds. The two kinds of penalty would give those away, so players get the total. */
export function hasVeiledWounds(actor: Character): boolean {
  return numberOf(actor, "veiled") > 0 && numberOf(actor, "next") + numberOf(actor, "lasting") > 0;
}

/** The keys of the numbers that would give a demon away, even to someone who owns this character. */
export function secretScores(actor: Character): string[] {
  if (isDemon(actor)) return Object.keys(actor._source.system);
  const fears = (["shaken", "dazed"] as const).filter((key) => numberOf(actor, key) > 0);
  return hasVeiledWounds(actor) ? [...fears, "next", "lasting", "scars"] : fears;
}

export function moveNumber(actor: Character, key: NumberKey, by: number): Change {
  return adjust(actor, `system.${key}`, by);
}

function moveTo(actor: Character, key: NumberKey, to: number): Change {
  return moveNumber(actor, key, to - storedNumber(actor, `system.${key}`));
}

/** Takes each of these numbers that the character has back to 0. */
export function resetToZero(actor: Character, ...keys: NumberKey[]): Change[] {
  return keys.map((key) => moveTo(actor, key, 0));
}

/**
 * Moves the two kinds of penalty, and tells only GMs how if they are veiled. The veil follows their total, so that
 * undoing any healing brings it back with the wound.
 */
export function moveWounds(actor: Character, { next = 0, lasting = 0 }, isVeiled = hasVeiledWounds(actor)): Change[] {
  const after = (key: "next" | "lasting", by: number): number => Math.max(0, storedNumber(actor, `system.${key}`) + by);
  const moves = [moveNumber(actor, "next", next), moveNumber(actor, "lasting", lasting)];
  return [
    ...(isVeiled ? moves.map(keptSecret) : moves),
    moveTo(actor, "veiled", isVeiled ? after("next", next) + after("lasting", lasting) : 0),
    moveTo(actor, "scars", lasting > 0 ? 0 : Math.min(numberOf(actor, "scars"), after("lasting", lasting))),
  ];
}

/** Only GMs are told of it. */
export function keptSecret(change: Change): Change {
  return { ...change, secret: true };
}

/** Those of wounds, and of fright. */
export function endNextActionPenalties(actor: Character): Change[] {
  return [...moveWounds(actor, { next: -storedNumber(actor, "system.next") }), ...resetToZero(actor, "shaken")];
}

/** Keeps something to the GMs if it would give a demon away. */
export function gmOnlyIf(isSecret: boolean): Visibility {
  return isSecret ? "gm" : "everyone";
}

/** Who may know a character's scores. A demon's are for GMs alone. */
export function scoresVisibility(actor: Character): Visibility {
  return isDemon(actor) ? "gm" : thoseWhoKnow(actor);
}

/** What a card or the tracker may call someone. One whom the GM has hidden goes unnamed. */
export function nameOf(world: World, actor: ActorDoc): string {
  return isConcealed(world, actor) ? labelOf("someone") : publicName(world, actor);
}
