import { type Change, create } from "../changes/change";
import { tokensFor } from "../world/distances";
import type { ActorDoc } from "../world/documents";
import { tokensBeside } from "../world/places";
import { tokensOf } from "../world/tokens";
import type { World } from "../world/world";

/**
 * Gives a summoned creature a token beside whoever brought it, hidden if theirs is. There is none if they are on no
 * map, if it is on theirs already, or if no GM is online to make one.
 */
export function appearBeside(world: World, bringer: ActorDoc, creature: ActorDoc): Change[] {
  const [anchor] = tokensOf(world, bringer);
  if (!anchor || !world.hasActiveGm || creature.token) return [];
  const scene = anchor.parent;
  if (tokensFor(scene.tokens.contents, creature).length > 0) return [];
  const named = { id: creature.id, name: creature.prototypeToken.name || creature.name };
  return tokensBeside(scene, anchor, creature.toObject(), [named]).map((token) =>
    create("Token", scene, world.newId(), { ...token, hidden: anchor.hidden }),
  );
}
