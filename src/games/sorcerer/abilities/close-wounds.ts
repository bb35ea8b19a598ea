import { adjust, defineDicelessAction, referenceChoice, wholeChoice, withoutControl } from "../../../engine";
import { asCharacter } from "../characters";

/**
 * Text, "Demons": Vitality removes lasting penalties up to its Power. This is a step of the demon's, since the number
 * would state that Power on a row that players see.
 */
export const closeWounds = defineDicelessAction({
  id: "sorcerer.closeWounds",
  followUp: true,
  actor: asCharacter,
  choices: { wounded: referenceChoice(), power: withoutControl(wholeChoice()) },
  plan: ({ world, choices: { wounded, power } }) => ({
    changes: [adjust(asCharacter(world.find(wounded)), "system.lasting", -power)],
  }),
});
