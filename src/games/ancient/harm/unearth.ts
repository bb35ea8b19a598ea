import { conditionsOn, defineDicelessAction, refusing } from "../../../engine";
import { asCharacter, type Character, ENGULFED } from "../characters";
import { localize } from "../strings";
import { BURIAL, digOut } from "./burial";

function whyNeedless({ actor }: { actor: Character }): string | undefined {
  return actor.statuses.has(ENGULFED) || conditionsOn(actor, BURIAL).length > 0
    ? undefined
    : localize("lapses.unburied");
}

/** Frees someone who is engulfed, with no roll: others have dug them out, or the scene is over. */
export const unearth = defineDicelessAction({
  id: "ancient.unearth",
  passive: true,
  actor: asCharacter,
  lapses: whyNeedless,
  check: refusing(whyNeedless),
  plan: ({ world, actor }) => ({ changes: digOut(world, actor) }),
});
