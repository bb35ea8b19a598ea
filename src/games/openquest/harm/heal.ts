import * as v from "valibot";
import {
  adjust,
  type Change,
  changeRow,
  defineAction,
  defineConsequence,
  isDead,
  lapsesWithDeath,
  setStatus,
  wholeChoice,
} from "../../../engine";
import { asCharacter, type Character, HP, hpOf, MAJOR_WOUND, UNCONSCIOUS } from "../characters";
import { isUnder } from "../conditions/running";
import { recovery } from "../points/rules";
import { localize, warnIf } from "../strings";

/** Whoever was knocked out by their wounds comes round. Our ruling: a major wound closes with the last Hit Point. */
export const restoreHp = defineConsequence((_world, patient: Character, amount: number) => {
  const hp = hpOf(patient);
  const gained = recovery(hp, amount);
  const changes: Change[] = [adjust(patient, HP, gained)];
  const comesRound = hp.value === 0 && gained > 0 && !isUnder(patient, "swoon") && !isDead(patient);
  if (comesRound) changes.push(setStatus(patient, UNCONSCIOUS, false));
  if (hp.value + gained >= hp.max) changes.push(setStatus(patient, MAJOR_WOUND, false));
  return { facts: { isNeedless: amount > 0 && gained === 0 }, changes };
});

/** Run on the character who is healed. */
export const heal = defineAction({
  id: "openquest.heal",
  passive: true,
  actor: asCharacter,
  choices: { amount: wholeChoice({ default: 1, label: "fields.healed" }) },
  facts: { isNeedless: v.optional(v.boolean(), false) },
  verdicts: "number",

  lapses: lapsesWithDeath,
  snapshot: ({ actor }) => ({ facts: { isNeedless: false }, warnings: warnIf(isDead(actor), "dead") }),
  preview({ actor, choices }) {
    const hp = hpOf(actor);
    return { rows: [changeRow(localize("sheet.hp"), hp.value, recovery(hp, choices.amount))] };
  },
  judge: ({ choices }) => choices.amount,
  resolve: ({ actor, verdict }) => ({ changes: [restoreHp(actor, verdict)] }),
  cardContent: ({ facts }) => ({ title: localize(facts.isNeedless ? "actions.heal.needless" : "actions.heal.title") }),
});
