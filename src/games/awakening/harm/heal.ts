import * as v from "valibot";
import { defineAction, defineConsequence, only, thoseWhoKnow, wholeChoice } from "../../../engine";
import { asCharacter, type Character, deathWarnings } from "../characters";
import { localize } from "../strings";
import { adjustVitals, gainFrom, vitalsRow } from "./vitals";

const restore = defineConsequence((_world, patient: Character, amount: number) => {
  const healed = gainFrom(patient, amount);
  return { facts: { healed }, changes: [adjustVitals(patient, healed)] };
});

/** Run on whoever is healed. */
export const heal = defineAction({
  id: "awakening.heal",
  passive: true,
  actor: asCharacter,
  choices: { amount: wholeChoice({ default: 1 }) },
  /** What it really gave back. Version 0.1.0 didn't keep that. */
  facts: { healed: v.optional(v.number()) },
  verdicts: "number",

  snapshot: ({ actor }) => ({ facts: {}, warnings: deathWarnings(actor) }),
  preview: ({ actor, choices }) => ({ rows: [vitalsRow(actor, gainFrom(actor, choices.amount))] }),
  judge: ({ choices }) => choices.amount,
  resolve: ({ actor, verdict }) => ({ changes: [restore(actor, verdict)] }),

  cardContent({ actor, verdict, facts: { healed = verdict } }) {
    const title = localize(healed > 0 ? "actions.heal.title" : "actions.heal.nothing", { amount: healed });
    // How much it gave back would tell how hurt an NPC was.
    return { title: only(thoseWhoKnow(actor), title, localize("actions.heal.tended")) };
  },
});
