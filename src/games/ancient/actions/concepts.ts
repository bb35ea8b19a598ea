import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { ownItem } from "../../../core/items";
import { set } from "../../../core/ledger/change";
import { dice, total } from "../../../dice/formula";
import { asCharacter } from "../characters";
import { CONCEPT_TARGETS, CONCEPTS } from "../rules/reagents";
import { named, namedFacts } from "../spells";
import { say } from "../words";

/** A d100 for who names one of a reagent's concepts. The next concept follows by itself. */
export const concepts = defineAction({
  id: "ancient.concepts",
  choices: { item: v.string(), concept: v.optional(v.picklist(CONCEPTS), "first") },
  facts: namedFacts,
  verdicts: ["player", "gm"],
  subject: asCharacter,
  prepare(actor, { item, concept }) {
    const reagent = ownItem(actor, "ancientReagent", item);
    const next = CONCEPTS[CONCEPTS.indexOf(concept) + 1];
    return {
      facts: named(reagent),
      roll: { dice: dice(1, 100) },
      forecast: {
        heading: { text: reagent.name, img: reagent.img },
        odds: CONCEPTS.map((each) => ({
          label: say(`fields.${each}`),
          chance: (101 - CONCEPT_TARGETS[each]) / 100,
          tone: "good",
        })),
        notes: [say("actions.concepts.note")],
      },
      judge: (faces) => (total(faces) >= CONCEPT_TARGETS[concept] ? "player" : "gm"),
      resolve: (chooser) => ({
        changes: [set(reagent, `system.choosers.${concept}`, chooser)],
        requests: next && [{ action: "ancient.concepts", actor, choices: { item, concept: next }, automatic: true }],
      }),
    };
  },
  tell: ({ choices: { concept }, facts: { name, img }, verdict }) => ({
    title: concept === "first" ? name : say(`fields.${concept}`),
    img,
    mark: verdict === "player" ? "counted" : "failed",
    reckoning: say("actions.concepts.against", { target: CONCEPT_TARGETS[concept] }),
    result: { text: say(`choosers.${verdict}`), tone: verdict === "player" ? "good" : "plain" },
  }),
});
