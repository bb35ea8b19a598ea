import * as v from "valibot";
import {
  adjust,
  changeRow,
  defineAction,
  defineConsequence,
  isDead,
  lapsesWithDeath,
  only,
  stakesChoice,
  storedNumber,
  thoseWhoKnow,
  wholeChoice,
  withStakes,
} from "../../../engine";
import { asCharacter, type Character, deathWarnings, HP, isSenseless } from "../characters";
import { localize, warnIf } from "../strings";
import { hpRegained } from "./wounds";

const mend = defineConsequence((_world, patient: Character, amount: number) => {
  const healed = hpRegained(patient, amount);
  return { facts: { healed }, changes: [adjust(patient, HP, healed)] };
});

/** Run on the character who is healed. Our ruling: it doesn't wake the senseless. */
export const heal = defineAction({
  id: "street.heal",
  passive: true,
  actor: asCharacter,
  choices: { amount: wholeChoice({ label: "amounts.heal", default: 1 }), stakes: stakesChoice() },
  facts: { healed: v.optional(v.number()) },
  verdicts: "number",
  lapses: lapsesWithDeath,
  snapshot: ({ actor }) => ({
    facts: {},
    warnings: [...deathWarnings(actor), ...warnIf(isSenseless(actor) && !isDead(actor), "staysSenseless")],
  }),
  preview({ actor, choices }) {
    return {
      rows: [changeRow(localize("values.hp.value"), storedNumber(actor, HP), hpRegained(actor, choices.amount))],
    };
  },
  judge: ({ choices }) => choices.amount,
  resolve: ({ actor, choices, verdict }) => withStakes({ changes: [mend(actor, verdict)] }, actor, choices.stakes),
  prompt: ({ choices: { amount } }) => ({
    text: localize("totals.heal", { count: amount }),
    answers: [{ label: localize("actions.heal.confirm") }],
  }),
  cardContent({ actor, facts, verdict }) {
    const { healed = verdict } = facts;
    const title = localize(healed > 0 ? "actions.heal.title" : "actions.heal.nothing", { amount: healed });
    // How much of it an NPC needed would tell how hurt they were.
    return { title: only(thoseWhoKnow(actor), title, localize("totals.heal", { count: verdict })) };
  },
});
