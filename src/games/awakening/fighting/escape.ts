import { type Choosing, defineAction, type World } from "../../../engine";
import { type Character, findCharacter, oneOther } from "../characters";
import { approachChoices } from "../rolling/choices";
import { opponentChoice, opposedRoll, opposedSnapshot } from "../rolling/opposed";
import { betweenBoth, type StakeRules } from "../rolling/stakes";
import { localize, refuse } from "../strings";
import { endGrapple, grappledWith, isInGrapple, sideOf } from "./grapples";
import { takeTurn } from "./turns";

function holderOf({ actor }: Choosing<Character>): string[] {
  const holder = grappledWith(actor);
  return holder ? [holder] : [];
}

/** Someone whose status was put on by hand may be held by anyone. */
function isHeldBy(world: World, actor: Character, holder: string | undefined): boolean {
  return isInGrapple(actor) && sideOf(world, actor) !== "holder" && (grappledWith(actor) ?? holder) === holder;
}

/** Text, "Fighting Abilities": breaking out of a Grapple takes an opposed roll, and one's action. */
export const escape = defineAction({
  ...opposedRoll("escape"),
  choices: {
    ...approachChoices("nerve"),
    // The list would name a holder whom the GM has hidden.
    targets: {
      ...opponentChoice,
      suggest: holderOf,
      when: (choosing: Choosing<Character>) => !grappledWith(choosing.actor),
    },
  },

  snapshot(escaping) {
    const { world, actor } = escaping;
    const holder = oneOther(escaping);
    if (!isHeldBy(world, actor, holder.uuid)) refuse("notHeld");
    return { ...opposedSnapshot("escape", escaping), ...takeTurn(world, actor, holder) };
  },
});

export const escapeStakes: StakeRules = {
  won: betweenBoth((world, actor, holder) => (isHeldBy(world, actor, holder.uuid) ? endGrapple(world, actor) : [])),
  lapses(world, { actor, targets: [holder] }) {
    const held = findCharacter(world, actor);
    return held && isHeldBy(world, held, holder) ? undefined : localize("lapses.free");
  },
};
