import { defineAction } from "../../../core/actions/action";
import { setStatus } from "../../../core/ledger/change";
import { t } from "../../../core/text";
import { asCharacter, DEAD } from "../characters";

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
  tell: () => ({ title: t("street.actions.die.name"), result: { text: t("street.actions.die.result"), tone: "bad" } }),
});
