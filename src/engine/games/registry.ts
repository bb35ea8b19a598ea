import type { AnyAction } from "../actions/action";
import { localizeIfAny } from "../text/localize";
import { refuse } from "../text/refusal";
import type { ActorDoc, ItemDoc } from "../world/documents";
import { isDoc } from "../world/lookup";
import type { World } from "../world/world";
import type { ActorTraits, GameRules, ItemTraits } from "./rules";

const games: GameRules[] = [];
const actions = new Map<string, AnyAction>();
const gamesByAction = new Map<string, GameRules>();
const gamesByType = new Map<string, GameRules>();

/** For the actions that all games share. */
export function addActions(added: readonly AnyAction[]): void {
  for (const action of added) {
    if (actions.has(action.id)) throw new Error(`Two actions have the id "${action.id}".`);
    actions.set(action.id, action);
  }
}

export function addGameRules(rules: GameRules): void {
  const stray = rules.actions.find(({ id }) => !id.startsWith(`${rules.id}.`));
  if (stray) throw new Error(`The action "${stray.id}" must start with "${rules.id}.", which is its game's id.`);
  addActions(rules.actions);
  games.push(rules);
  for (const { id } of rules.actions) gamesByAction.set(id, rules);
  for (const type of Object.keys({ ...rules.actorTypes, ...rules.itemTypes })) gamesByType.set(type, rules);
}

export function allGameRules(): readonly GameRules[] {
  return games;
}

export function rulesWithId(id: string): GameRules | undefined {
  return games.find((each) => each.id === id);
}

export function rulesOfType(type: string): GameRules | undefined {
  return gamesByType.get(type);
}

/** `undefined` for an action that all games share. */
export function rulesOfAction(id: string): GameRules | undefined {
  return gamesByAction.get(id);
}

export function actorTraits(type: string): ActorTraits {
  return rulesOfType(type)?.actorTypes[type] ?? {};
}

export function itemTraits(type: string): ItemTraits {
  return rulesOfType(type)?.itemTypes[type] ?? {};
}

/** The types that players play. The first stands for the game. */
export function playableTypes({ actorTypes }: GameRules): string[] {
  return Object.keys(actorTypes).filter((type) => actorTypes[type]?.playable);
}

export function findAction(id: string): AnyAction | undefined {
  return actions.get(id);
}

export function actionWithId(id: string): AnyAction {
  return actions.get(id) ?? refuse("refusals.unknownAction", { id });
}

/** What a game calls a stored value. A value with no name is bookkeeping, which cards don't show. */
export function valueLabel(gameId: string, path: string): string | undefined {
  return localizeIfAny(`${gameId}.values.${path.replace(/^system\./, "")}`)[0];
}

/** Whether the table mustn't learn that an actor has this. Money, which goes by its holder, is no secret. */
export function isSecretThing(world: World, holder: ActorDoc, thing: ItemDoc | ActorDoc): boolean {
  return isDoc(thing, "Item") && rulesOfType(holder.type)?.keepsSecret?.(world, holder, thing) === true;
}
