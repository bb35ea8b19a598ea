import * as v from "valibot";
import { defineDicelessAction, isDead, storedNumber, wholeChoice, withoutControl } from "../../../engine";
import { asCharacter, moveWounds } from "../characters";
import { localize } from "../strings";
import { totalPenalties } from "../wounds";

/** Takes penalties away, those for the next action first. */
export const heal = defineDicelessAction({
  id: "sorcerer.heal",
  passive: true,
  actor: asCharacter,
  choices: { amount: withoutControl(wholeChoice({ default: 1 })) },
  facts: { isInVain: v.optional(v.boolean(), false) },
  plan({ actor, choices: { amount } }) {
    if (isDead(actor) || totalPenalties(actor) === 0) return { facts: { isInVain: true } };
    const next = Math.min(amount, storedNumber(actor, "system.next"));
    return { facts: { isInVain: false }, changes: moveWounds(actor, { next: -next, lasting: next - amount }) };
  },
  cardContent: ({ facts }) => ({ title: localize(facts.isInVain ? "actions.heal.nothing" : "actions.heal.name") }),
});
