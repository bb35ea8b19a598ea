import { defineDicelessAction, storedNumber, wholeChoice, withoutControl } from "../../../engine";
import { asCharacter, moveWounds } from "../characters";

/** Takes penalties away, those for the next action first. */
export const heal = defineDicelessAction({
  id: "sorcerer.heal",
  passive: true,
  actor: asCharacter,
  choices: { amount: withoutControl(wholeChoice({ default: 1 })) },
  plan({ actor, choices: { amount } }) {
    const next = Math.min(amount, storedNumber(actor, "system.next"));
    return { changes: moveWounds(actor, { next: -next, lasting: next - amount }) };
  },
});
