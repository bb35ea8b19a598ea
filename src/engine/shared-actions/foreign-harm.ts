import { anyone } from "../actions/action";
import { defineDicelessAction } from "../actions/diceless";
import { FOREIGN_HARM } from "../cards/offers";
import { request } from "../changes/outcome";
import { wholeChoice } from "../choices/values";
import { rulesOfType } from "../games/registry";
import { localize } from "../text/localize";
import { refuse } from "../text/refusal";

/** Harm from another game's card. It lands by the rule of its victim's own game. */
export const takeForeignHarm = defineDicelessAction({
  id: FOREIGN_HARM,
  followUp: true,
  passive: true,
  actor: anyone,
  choices: { amount: wholeChoice() },
  plan({ actor, choices: { amount } }) {
    const { harm } = rulesOfType(actor.type) ?? refuse("conditions.notOurs", { name: actor.name });
    const { action, choices } = harm.blow?.(amount) ?? harm.take(amount);
    return { requests: [request(action, actor, choices)] };
  },
  cardContent: ({ choices }) => ({ title: localize("fight.foreignHarm", choices) }),
});
