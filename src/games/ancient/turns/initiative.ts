import { defineInitiative } from "../../../engine";
import { asCharacter } from "../characters";
import { woundPenalty } from "../health";
import { scoresAt } from "../pools/scores";

/** Our ruling: d10 + Dexterity + Wits, less wounds. Ties go to the players, and among them to the quicker. */
export const initiative = defineInitiative({
  id: "ancient.initiative",
  actor: asCharacter,
  die: 10,
  speed(actor) {
    const { attributes, health, modifiers } = actor.system;
    const reflexes = Math.round(attributes.dexterity + attributes.wits);
    return {
      bonus: reflexes + modifiers.initiative - woundPenalty(health),
      // An NPC has no hundredths, as they would show its scores in the tracker.
      tiebreak: actor.hasPlayerOwner ? Math.min(reflexes, 99) / 100 : 0,
      scores: scoresAt(actor, "attributes.dexterity", "attributes.wits", "modifiers.initiative"),
    };
  },
});
