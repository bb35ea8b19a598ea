// Damage, healing and death.
import { defineAction } from "../../../core/actions/action";
import { amountChoice, tickChoice } from "../../../core/actions/choices";
import { deathIn } from "../../../core/actions/death";
import { changeRow } from "../../../core/actions/forecast";
import { adjust } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { asCharacter, conditionWarnings, HP } from "../characters";
import { recovery, wound } from "../rules/harm";
import { say } from "../words";
import { bodyOf, hurt, lethalField } from "./harming";

/** Run on the character who takes it. */
export const damage = defineAction({
  id: "street.damage",
  choices: { amount: amountChoice, lethal: tickChoice },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  form: () => [{ type: "whole", name: "amount", label: say("amounts.damage"), min: 0 }, lethalField()],
  prepare(actor, { amount, lethal }) {
    const body = bodyOf(actor);
    const { lost, fate } = wound(body, amount, lethal);
    const outlook = [say(`fates.${fate}`)];
    return {
      facts: {},
      forecast: {
        rows: [changeRow(say("values.hp.value"), body.hp, -lost)],
        ...(fate === "standing" ? { notes: outlook } : { warnings: outlook }),
      },
      judge: () => amount,
      resolve: (taken: number) => hurt(actor, taken, lethal),
    };
  },
  prompt: (_actor, { amount }) => ({
    text: say("totals.damage", { amount }),
    answers: [{ label: say("actions.damage.take", { amount }) }],
  }),
  tell: ({ verdict: amount }) => ({ title: say("actions.damage.title", { amount }) }),
});

/** Run on the character who is healed. It wakes nobody: only downtime does that. */
export const heal = defineAction({
  id: "street.heal",
  choices: { amount: amountChoice },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  form: () => [{ type: "whole", name: "amount", label: say("amounts.heal"), min: 0 }],
  prepare(actor, { amount }) {
    const hp = { value: storedNumber(actor, HP), max: actor.system.hp.max };
    const rows = [changeRow(say("values.hp.value"), hp.value, recovery(hp, amount))];
    return {
      facts: {},
      forecast: { rows, warnings: conditionWarnings(actor) },
      judge: () => amount,
      resolve: (healed: number) => ({ changes: [adjust(actor, HP, recovery(hp, healed))] }),
    };
  },
  prompt: (_actor, { amount }) => ({
    text: say("totals.heal", { amount }),
    answers: [{ label: say("actions.heal.confirm") }],
  }),
  tell: ({ verdict: amount }) => ({ title: say("actions.heal.title", { amount }) }),
});

export const die = deathIn("street", asCharacter);
