// Copies of one NPC that were made for a fight. Each is an actor of its own, so it needs no token.
import type { Move } from "../actions/action";
import { rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import type { ActorDoc, CombatDoc } from "../world/documents";
import { tokensOf } from "../world/tokens";
import { numberAt, storedValue } from "../world/values";
import type { World } from "../world/world";

/** The uuid of the actor that it is a copy of. */
export const CROWD_OF = "flags.sorceries.crowdOf";
export const CROWD_NUMBER = "flags.sorceries.crowdNumber";
/** The uuid of the fight that it goes with, or "" once it is kept. */
export const CROWD_FIGHT = "flags.sorceries.crowdFight";
/** For each thing or sum that it was handed: the uuid that it went to, a space, and an id by which Undo tells gifts apart. */
export const CROWD_HANDED = "flags.sorceries.crowdHanded";

export const CROWD_FOLDER = "sorceriesCrowds0";

/** The uuid of the actor that this one is a copy or a token of, or else its own. */
export function masterOf(actor: ActorDoc): string {
  const copied = storedValue(actor, CROWD_OF);
  return typeof copied === "string" && copied ? copied : actor.token ? `Actor.${actor.id}` : actor.uuid;
}

/** The uuid of the fight with which it will be cleared away. Nobody's character ever is. */
export function fightToGoWith(actor: ActorDoc): string | undefined {
  const uuid = storedValue(actor, CROWD_FIGHT);
  return typeof uuid === "string" && uuid && !actor.token && !actor.hasPlayerOwner ? uuid : undefined;
}

/** The NPCs in a fight who have the same master as this one, in the tracker's order. */
export function groupOf(combat: CombatDoc, actor: ActorDoc): ActorDoc[] {
  const master = masterOf(actor);
  const members = combat.turns.flatMap((combatant) => combatant.actor ?? []);
  return [...new Set(members)].filter((each) => !each.hasPlayerOwner && masterOf(each) === master);
}

/** What a GM's tracker offers for one foe. */
export function movesOf(world: World, actor: ActorDoc): Move[] {
  return rulesOfType(actor.type)?.moves?.(world, actor) ?? [];
}

/** What the table calls an NPC, without the number that sets it apart from others like it. */
export function unnumberedName(world: World, actor: ActorDoc): string {
  const [token] = tokensOf(world, actor);
  // An adjective that Foundry has put in front is that token's alone.
  const { name } = token && !storedValue(actor, "prototypeToken.prependAdjective") ? token : actor.prototypeToken;
  const suffix = localize("crowds.numbered", { name: "", number: numberAt(actor, CROWD_NUMBER) });
  const isNumbered = storedValue(actor, CROWD_OF) && name.endsWith(suffix);
  return (isNumbered ? name.slice(0, -suffix.length) : name.replace(/ \(\d+\)$/, "")) || actor.name;
}
