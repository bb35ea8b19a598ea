import { adjust, defineDicelessAction, storedNumber, wholeChoice } from "../../../engine";
import { asWitch, WAX } from "../witches";

/** Healing stops at a witch's maximum. */
export const heal = defineDicelessAction({
  id: "wick.heal",
  passive: true,
  actor: asWitch,
  choices: { amount: wholeChoice({ default: 1 }) },
  plan({ actor, choices }) {
    const missing = Math.max(0, actor.system.wax.max - storedNumber(actor, WAX));
    return { changes: [adjust(actor, WAX, Math.min(choices.amount, missing))] };
  },
});
