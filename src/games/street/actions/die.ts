import { defineAction } from "../../../core/actions/action";
import { DEAD } from "../../../core/characters";
import { setStatus } from "../../../core/ledger/change";
import { asCharacter } from "../characters";
import { say } from "../words";

/** A killing blow asks for this, so that nobody dies until a GM agrees. */
export const die = defineAction({
  id: "street.die",
  gmOnly: true,
  choices: {},
  facts: {},
  subject: asCharacter,
  prepare: (actor) => ({
    facts: {},
    judge: () => "dead",
    resolve: () => ({ changes: [setStatus(actor, DEAD, true)] }),
  }),
  tell: () => ({ title: say("actions.die.name"), result: { text: say("actions.die.result"), tone: "bad" } }),
});
