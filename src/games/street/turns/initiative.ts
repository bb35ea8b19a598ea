import { basis, defineInitiative } from "../../../engine";
import { asCharacter } from "../characters";

/** Text, "Initiative": a d20 and Body. */
export const initiative = defineInitiative({
  id: "street.initiative",
  actor: asCharacter,
  die: 20,
  speed: (actor) => ({
    bonus: Math.round(actor.system.abilities.body + actor.system.modifiers.initiative),
    scores: [basis(actor, "system.abilities.body"), basis(actor, "system.modifiers.initiative")],
  }),
});
