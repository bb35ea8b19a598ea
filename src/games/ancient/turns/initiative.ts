import { defineInitiative } from "../../../engine";
import { asCharacter } from "../characters";
import { woundPenalty } from "../health";

/** Our ruling: d10 + Dexterity + Wits, less wounds. Ties go to the players, and among them to the quicker. */
export const initiative = defineInitiative({
  id: "ancient.initiative",
  actor: asCharacter,
  die: 10,
  speed({ system: { attributes, health }, hasPlayerOwner }) {
    const reflexes = Math.round(attributes.dexterity + attributes.wits);
    // An NPC has no hundredths, as they would show its scores in the tracker.
    return { bonus: reflexes - woundPenalty(health), tiebreak: hasPlayerOwner ? Math.min(reflexes, 99) / 100 : 0 };
  },
});
