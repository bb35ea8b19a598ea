import * as v from "valibot";
import {
  defineAction,
  defineConsequence,
  isDead,
  only,
  type Outcome,
  type Parsed,
  thoseWhoKnow,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { type Harm, healed } from "../health";
import { localize, warnIf } from "../strings";
import { sourceChoice, whyOutOfReach } from "./sources";
import { healthChanges, healthOf, levelsChoices } from "./wounds";

const facts = { healed: v.optional(v.number()) };

const closeWounds = defineConsequence(
  (_world, patient: Character, levels: number, worst: Harm): Outcome<Parsed<typeof facts>> => {
    const before = healthOf(patient);
    const after = isDead(patient) ? before : healed(before, levels, worst);
    return { facts: { healed: after.value - before.value }, changes: healthChanges(patient, after) };
  },
);

/** Run on the character who is healed. `kind` is the worst damage that it can close. */
export const heal = defineAction({
  id: "ancient.heal",
  passive: true,
  actor: asCharacter,
  choices: { ...levelsChoices, spell: sourceChoice },
  facts,
  verdicts: "number",

  lapses: ({ actor, choices }) => whyOutOfReach(actor, choices.spell),
  snapshot: ({ actor }) => ({ facts: {}, warnings: warnIf(isDead(actor), "pastHealing") }),
  preview: () => ({ notes: [localize("actions.heal.note")] }),
  judge: ({ choices }) => choices.amount,
  resolve: ({ actor, choices, verdict }) => ({ changes: [closeWounds(actor, verdict, choices.kind)] }),
  prompt: ({ choices }) => ({
    text: localize("actions.heal.upTo", { count: choices.amount }),
    answers: [{ label: localize("actions.heal.confirm") }],
  }),
  cardContent: ({ actor, facts, verdict }) => ({
    // What was left to heal would show an NPC's wounds.
    title: only(
      thoseWhoKnow(actor),
      localize("actions.heal.title", { count: facts.healed ?? verdict }),
      localize("actions.heal.upTo", { count: verdict }),
    ),
  }),
});
