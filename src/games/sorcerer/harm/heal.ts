import { adjust, defineDicelessAction, storedNumber, wholeChoice, withoutControl } from "../../../engine";
import { asCharacter } from "../characters";

/** Takes penalties away, those for the next action first. */
export const heal = defineDicelessAction({
  id: "sorcerer.heal",
  actor: asCharacter,
  choices: { amount: withoutControl(wholeChoice({ default: 1 })) },
  plan({ actor, choices: { amount } }) {
    const next = Math.min(amount, storedNumber(actor, "system.next"));
    return { changes: [adjust(actor, "system.next", -next), adjust(actor, "system.lasting", next - amount)] };
  },
});
