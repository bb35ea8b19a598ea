import * as v from "valibot";
import {
  changeRow,
  dataChoice,
  defineAction,
  lapsesWithDeath,
  stakesChoice,
  wholeChoice,
  withStakes,
} from "../../../engine";
import { asCharacter, deathWarnings } from "../characters";
import { localize, localizeShared } from "../strings";
import { wound } from "./rules";
import { blowContent, blowFacts, blowRestsOn, healthOf, hurt, lethalChoice } from "./wounds";

/** Run on the character who takes it. */
export const damage = defineAction({
  id: "street.damage",
  passive: true,
  actor: asCharacter,
  choices: {
    amount: wholeChoice({ label: "amounts.damage", default: 1 }),
    lethal: lethalChoice,
    stakes: stakesChoice(),
    /** It is what their conditions deal each turn. */
    ongoing: dataChoice(v.optional(v.boolean())),
  },
  facts: blowFacts,
  verdicts: "number",
  lapses: ({ actor, choices }) =>
    choices.ongoing && actor.system.modifiers.ongoing <= 0
      ? localizeShared("conditions.gone")
      : lapsesWithDeath({ actor }),
  snapshot: ({ actor, choices }) => ({
    facts: {},
    warnings: deathWarnings(actor),
    builtOn: blowRestsOn(actor, choices.amount),
  }),
  preview({ actor, choices }) {
    const health = healthOf(actor);
    const { lost, fate } = wound(health, choices.amount, choices.lethal);
    const rows = [changeRow(localize("values.hp.value"), health.hp, -lost)];
    const outlook = [localize(`fates.${fate}`)];
    return fate === "standing" ? { rows, notes: outlook } : { rows, warnings: outlook };
  },
  judge: ({ choices }) => choices.amount,
  resolve: ({ actor, choices, verdict }) =>
    withStakes({ changes: [hurt(actor, verdict, choices.lethal)] }, actor, choices.stakes, { hit: verdict > 0 }),
  prompt: ({ choices: { amount } }) => ({
    text: localize("totals.damage", { count: amount }),
    answers: [{ label: localize("actions.damage.take", { amount }) }],
  }),
  cardContent: (step) => ({ ...blowContent(step), title: localize("actions.damage.title", { count: step.verdict }) }),
});
