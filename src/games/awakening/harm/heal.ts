import { defineAction, defineConsequence, wholeChoice } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { actionWords } from "../strings";
import { regained } from "./rules";
import { adjustVitals, vitalsOf, vitalsRow } from "./vitals";

function gainFrom(actor: Character, amount: number): number {
  return regained(vitalsOf(actor), amount, actor.system.exhaustion);
}

const restore = defineConsequence((_world, patient: Character, amount: number) => ({
  changes: [adjustVitals(patient, gainFrom(patient, amount))],
}));

/** Run on whoever is healed. */
export const heal = defineAction({
  id: "awakening.heal",
  actor: asCharacter,
  choices: { amount: wholeChoice({ default: 1 }) },
  verdicts: "number",
  preview: ({ actor, choices }) => ({ rows: [vitalsRow(actor, gainFrom(actor, choices.amount))] }),
  judge: ({ choices }) => choices.amount,
  resolve: ({ actor, verdict }) => ({ changes: [restore(actor, verdict)] }),
  cardContent: ({ verdict }) => actionWords("heal", { amount: verdict }),
});
