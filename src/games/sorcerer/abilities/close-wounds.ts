import {
  type ActionRequest,
  automaticRequest,
  defineDicelessAction,
  referenceChoice,
  wholeChoice,
  withoutControl,
} from "../../../engine";
import {
  asCharacter,
  type Character,
  isDemon,
  keptSecret,
  moveNumber,
  moveWounds,
  numberOf,
  whyAbsent,
} from "../characters";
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
  plan({ world, choices }) {
    const wounded = asCharacter(world.find(choices.wounded));
    if (isHealedOver(wounded)) return {};
    const left = Math.max(0, numberOf(wounded, "lasting") - choices.power);
    const closing = moveWounds(wounded, { lasting: -choices.power });
    return {
      changes: [
        ...(isDemon(wounded) ? closing.map(keptSecret) : closing),
        moveNumber(wounded, "scars", left - Math.min(left, numberOf(wounded, "scars"))),
      ],
    };
  },
});

/** Our ruling: Vitality works once, and then not until a new lasting wound. */
export function isHealedOver(actor: Character): boolean {
  const scars = numberOf(actor, "scars");
  return scars > 0 && numberOf(actor, "lasting") <= scars;
}

export function requestClosing(wounded: Character, { demon, power }: Ability): ActionRequest {
  return automaticRequest(closeWounds.id, demon ?? wounded, { wounded: wounded.uuid, power }, { secret: true });
}
