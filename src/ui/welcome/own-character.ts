// Foundry opens User Configuration at every login until a player has an assigned character.
import { OWNERSHIP, playableTypes, rulesOfType, storedValue } from "../../engine";
import { updatePaths } from "../../foundry";

/** A playable character that is this player's by name, and that nobody has been assigned. */
export function characterToAssign(): Actor.Implementation | undefined {
  if (game.user.isGM || game.user.character) return undefined;
  const rank = ({ type }: Actor.Implementation): number => {
    const rules = rulesOfType(type);
    return rules ? playableTypes(rules).indexOf(type) : -1;
  };
  const isTheirs = (actor: Actor.Implementation): boolean =>
    storedValue(actor, `ownership.${game.user.id}`) === OWNERSHIP.OWNER &&
    !game.users.some(({ character }) => character === actor);
  return game.actors.filter((actor) => rank(actor) >= 0 && isTheirs(actor)).toSorted((a, b) => rank(a) - rank(b))[0];
}

/** For a character that no card assigned, such as one that the GM has handed over. */
export async function assignOwnCharacter(): Promise<void> {
  const actor = characterToAssign();
  if (actor) await updatePaths(game.user, { character: actor.id });
}

export async function closeUserConfig(): Promise<void> {
  await game.user.sheet?.close();
}
