import {
  type ActionRequest,
  automaticRequest,
  defineDicelessAction,
  referenceChoice,
  wholeChoice,
  withoutControl,
} from "../../../engine";
import { asCharacter, type Character, moveNumber, whyAbsent } from "../characters";
import type { Ability } from "../demons/abilities";

/**
 * Text, "Demons": Vitality removes lasting penalties up to its Power. This is a step of the demon's, since the number
 * would state that Power on a row that players see.
 */
export const closeWounds = defineDicelessAction({
  id: "sorcerer.closeWounds",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { wounded: referenceChoice(), power: withoutControl(wholeChoice()) },
  lapses: ({ world, choices }) => whyAbsent(asCharacter(world.find(choices.wounded))),
  plan: ({ world, choices: { wounded, power } }) => ({
    changes: [moveNumber(asCharacter(world.find(wounded)), "lasting", -power)],
  }),
});

export function requestClosing(wounded: Character, { demon, power }: Ability): ActionRequest {
  return automaticRequest(closeWounds.id, demon ?? wounded, { wounded: wounded.uuid, power }, { secret: true });
}
