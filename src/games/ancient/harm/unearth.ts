import { conditionsOn, defineDicelessAction } from "../../../engine";
import { asCharacter, type Character, ENGULFED } from "../characters";
import { localize, refuseShared } from "../strings";
import { BURIAL, digOut } from "./burial";

function isFree(actor: Character): boolean {
  return !actor.statuses.has(ENGULFED) && conditionsOn(actor, BURIAL).length === 0;
}

/** Frees someone who is engulfed, with no roll: others have dug them out, or the scene is over. */
export const unearth = defineDicelessAction({
  id: "ancient.unearth",
  passive: true,
  actor: asCharacter,
  lapses: ({ actor }) => (isFree(actor) ? localize("lapses.unburied") : undefined),
  check({ actor }) {
    if (isFree(actor)) refuseShared("ancient.lapses.unburied");
  },
  plan: ({ world, actor }) => ({ changes: digOut(world, actor) }),
});
