import * as v from "valibot";
import { dataChoice, deathOf, defineDicelessAction } from "../../../engine";
import { asCharacter, isSenseless, lapsesWithDeath } from "../characters";
import { localize, localizeShared } from "../strings";

/** A killing blow lapses for good once its victim has come round, even if they are knocked out again. */
export const die = defineDicelessAction({
  id: "street.die",
  gmOnly: true,
  actor: asCharacter,
  /** The victim's count when the blow landed. */
  choices: { upsAndDowns: dataChoice(v.optional(v.number())) },
  lapses({ actor, choices: { upsAndDowns = Infinity } }) {
    const hasComeRound = !isSenseless(actor) || actor.system.upsAndDowns > upsAndDowns;
    return lapsesWithDeath({ actor }) ?? (hasComeRound ? localizeShared("lapses.recovered") : undefined);
  },
  plan: ({ world, actor }) => ({ changes: deathOf(world, actor) }),
  cardContent: () => ({
    title: localize("actions.die.name"),
    result: { text: localize("actions.die.result"), tone: "bad" },
  }),
});
