import { type Change, create, set } from "../changes/change";
import { Data } from "../data/json";
import { rulesOfType } from "../games/registry";
import type { GameRules } from "../games/rules";
import { refuse } from "../text/refusal";
import type { ActorDoc, CombatantDoc, CombatDoc, Ref } from "../world/documents";
import { findDoc } from "../world/lookup";
import { disguisedPicture, publicName, tokensOf, tokensOn } from "../world/tokens";
import { storedValue } from "../world/values";
import type { World } from "../world/world";

/** Where a fight keeps the id of the game whose turns the GM chose for it. */
export const CHOSEN_GAME = "flags.sorceries.game";

/** The games that have characters in a fight, from the most to the fewest. */
export function gamesIn(combat: CombatDoc): GameRules[] {
  const each = combat.combatants.contents.flatMap(({ actor }) => (actor && rulesOfType(actor.type)) ?? []);
  const count = (one: GameRules): number => each.filter((other) => other === one).length;
  return [...new Set(each)].toSorted((a, b) => count(b) - count(a));
}

/** Whose turn structure a fight uses: the GM's choice, or else the game with the most characters in it. */
export function gameOfFight(combat: CombatDoc): GameRules | undefined {
  const games = gamesIn(combat);
  return games.find(({ id }) => id === storedValue(combat, CHOSEN_GAME)) ?? games[0];
}

/** With no uuid, it is the fight that every tracker shows, if there is one yet. */
export function fightIfAny(world: World, uuid: string): CombatDoc | undefined {
  if (uuid) return findDoc(world, "Combat", uuid) ?? refuse("refusals.noFight");
  const here = world.all("Combat").filter(({ _source: { scene } }) => !scene || scene === world.activeScene?.id);
  return here.find(({ active }) => active) ?? here[0];
}

export function findFight(world: World, uuid: string): CombatDoc {
  return fightIfAny(world, uuid) ?? refuse("refusals.noFight");
}

/** For the `prerequisites` of an action with a `combatChoice`. Until then its snapshot has only `fightIfAny`. */
export function encounterIfNone({ world, choices }: { world: World; choices: Data }): Change[] {
  if (fightIfAny(world, typeof choices.combat === "string" ? choices.combat : "")) return [];
  return [{ kind: "create", doc: `Combat.${world.newId()}`, name: "", data: { active: true, scene: null } }];
}

export function combatantIn(combat: CombatDoc, actor: Ref): CombatantDoc | undefined {
  return combat.combatants.contents.find((combatant) => combatant.actor?.uuid === actor.uuid);
}

/** The actor's combatants in all fights, whoever is looking at which: first those that have begun, then the active. */
export function combatantsOf(world: World, actor: Ref): CombatantDoc[] {
  const rank = ({ started, active }: CombatDoc): number => 2 * Number(started) + Number(active);
  const fights = world.all("Combat").toSorted((a, b) => rank(b) - rank(a));
  return fights.flatMap((combat) => combatantIn(combat, actor) ?? []);
}

/** The actor's combatant in a fight that has begun. */
export function activeCombatant(world: World, actor: Ref): CombatantDoc | undefined {
  return combatantsOf(world, actor).find(({ parent }) => parent.started);
}

/** A fight that has begun, whoever is in it: the active one, if there are several. */
export function runningFight(world: World): CombatDoc | undefined {
  const begun = world.all("Combat").filter(({ started }) => started);
  return begun.find(({ active }) => active) ?? begun[0];
}

/** Whether the turn has gone past this combatant in this round. */
export function hasHadTurn(combatant: CombatantDoc): boolean {
  const { turns, turn } = combatant.parent;
  return turns.indexOf(combatant) < (turn ?? 0);
}

/** Gives an actor a place in the turn order, joining the fight if need be, with or without a token. */
export function setInitiative(world: World, combat: CombatDoc, actor: ActorDoc, initiative: number | null): Change {
  const combatant = combatantIn(combat, actor);
  if (combatant) return set(combatant, "initiative", initiative);
  const scene = world.all("Scene").find(({ id }) => id === combat._source.scene);
  const token = actor.token ?? (scene ? tokensOn(scene, actor) : tokensOf(world, actor))[0];
  const place = token
    ? { tokenId: token.id, sceneId: token.parent.id, hidden: token.hidden }
    : disguisedPicture(world, actor);
  const source = { name: publicName(world, actor), actorId: actor.id, initiative, ...place };
  return create("Combatant", combat, world.newId(), source);
}
