import {
  type ActorDoc,
  type ActorOf,
  type ActorsTraits,
  type Choice,
  type Choosing,
  type Guarded,
  isActor,
  isDead,
  type ItemOf,
  itemsOf,
  only,
  OWNERSHIP,
  rosterOf,
  signed,
  type Situation,
  targeted,
  targetsChoice,
  type World,
} from "../../engine";
import { localize, localizeShared, refuse, warnIf } from "./strings";

export type Neonate = ActorOf<"awakeningNeonate">;
export type PlayerCharacter = ActorOf<"awakeningNeonate" | "awakeningSidekick">;
export type Npc = ActorOf<"awakeningNpc">;
export type Character = PlayerCharacter | Npc;
export type Spell = ItemOf<"awakeningSpell">;
/** A Meaningful Item or a Magical Affinity. */
export type Keepsake = ItemOf<"awakeningItem" | "awakeningAffinity">;

export const IQ = "system.attributes.iq.value";
export const EXHAUSTION = "system.exhaustion";
export const SLEEPLESS = "sleepless";
export const ASLEEP = "asleep";
export const GRAPPLING = "grappling";

export const { isCharacter, asCharacter, findCharacter, pickedCharacters, allCharacters } =
  rosterOf<Character>("awakening");

export function isNpc(actor: unknown): actor is Npc {
  return isActor(actor, "awakeningNpc");
}

export function isNeonate(actor: unknown): actor is Neonate {
  return isActor(actor, "awakeningNeonate");
}

export function asPlayerCharacter(actor: unknown): PlayerCharacter {
  return isCharacter(actor) && !isNpc(actor) ? actor : refuse("notAPlayerCharacter");
}

export function asNeonate(actor: unknown): Neonate {
  return isNeonate(actor) ? actor : refuse("notAPlayerCharacter");
}

/** Whether this is an NPC that no player runs. */
export function isGmsOwn(actor: Character): boolean {
  return isNpc(actor) && !actor.hasPlayerOwner;
}

/** The players' rights to an NPC. Limited rights put it in their lists, with no map or token. */
export function npcOwnership(isKnown: boolean): number {
  return isKnown ? OWNERSHIP.LIMITED : OWNERSHIP.NONE;
}

export function attributeName(attribute: string): string {
  return localize(`attributes.${attribute}`);
}

/** Such as "+2 Nerve". */
export function amountOf(amount: number, attribute: string): string {
  return localizeShared("card.change", { by: signed(amount), label: attributeName(attribute) });
}

export function keepsakesOf(actor: Character): Keepsake[] {
  return [...itemsOf(actor, "awakeningItem"), ...itemsOf(actor, "awakeningAffinity")];
}

/** A Grapple is no reason: whoever is held still has a turn, to break free in. */
export function whyUnable(world: World, actor: ActorDoc): string | undefined {
  return actor.statuses.has(ASLEEP) ? world.statusName(ASLEEP) : undefined;
}

/** Text, "Fighting Abilities": a Grapple keeps both from fighting or casting. The table may know better. */
export function grappleWarnings(actor: Character): Guarded<string | undefined>[] {
  return warnIf(actor.statuses.has(GRAPPLING), "grappling").map((warning) => only("everyone", warning));
}

/** For what needs no act of theirs, and still means nothing to the dead. */
export function deathWarnings(actor: Character): string[] {
  return warnIf(isDead(actor), "dead", { name: actor.name });
}

/** Whom an action is aimed at, besides its actor. It starts with every token that the user has targeted. */
export function othersChoice(traits: ActorsTraits): Choice<string[]> {
  return targetsChoice({
    others: true,
    suggest: (choosing: Choosing<Character>) => targeted(choosing, choosing.actor),
    ...traits,
  });
}

/** The one character that was picked, or a refusal. */
export function oneOther({ world, actor, choices }: Aiming): Character {
  const [other, extra] = pickedCharacters(world, choices.targets);
  return other && !extra && other.uuid !== actor.uuid ? other : refuse("oneOpponent");
}

/** A character who is about to act on others. */
export type Aiming = Omit<Situation<Character, { targets: string[] }>, "user">;
