import { defineDicelessAction, storedNumber, wholeChoice, withoutControl } from "../../../engine";
import { asCharacter, moveNumber } from "../characters";

/** Takes penalties away, those for the next action first. */
export const heal = defineDicelessAction({
  id: "sorcerer.heal",
  passive: true,
  actor: asCharacter,
  choices: { amount: withoutControl(wholeChoice({ default: 1 })) },
  plan({ actor, choices: { amount } }) {
    const next = Math.min(amount, storedNumber(actor, "system.next"));
    return { changes: [moveNumber(actor, "next", -next), moveNumber(actor, "lasting", next - amount)] };
  },
});
