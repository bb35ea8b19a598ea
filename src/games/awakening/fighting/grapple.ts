import { defineAction, isDead } from "../../../engine";
import { findCharacter } from "../characters";
import { approachChoices } from "../rolling/choices";
import { opponentChoice, opposedRoll } from "../rolling/opposed";
import { betweenBoth, type StakeRules, whyParted, whyTargetDead } from "../rolling/stakes";
import { localize } from "../strings";
import { attackFacts, attackOutcome, attackPreview, attackSnapshot } from "./attacks";
import { startGrapple } from "./grapples";

/** Text, "Fighting Abilities": an opposed roll that, if it is won, locks both characters together. */
export const grapple = defineAction({
  ...opposedRoll("grapple"),
  choices: { ...approachChoices("nerve"), targets: opponentChoice },
  facts: attackFacts,
  snapshot: (attacking) => attackSnapshot("grapple", attacking),
  preview: (attacking) => attackPreview("grapple", attacking, [localize("actions.grapple.note")]),
  resolve: (step) => attackOutcome("grapple", step),
});

export const grappleStakes: StakeRules = {
  won: betweenBoth(startGrapple),
  isInVain: (world, { actor, targets }) =>
    [actor, targets[0]].some((uuid) => {
      const side = findCharacter(world, uuid);
      return !side || isDead(side);
    }),
  lapses: (world, stake) => whyTargetDead(world, stake) ?? whyParted(world, stake),
};
