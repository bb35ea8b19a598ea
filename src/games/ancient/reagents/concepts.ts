import { dice, total } from "../../../dice";
import {
  automaticRequest,
  defineAction,
  findOwnItem,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  type Odds,
  oneOfChoice,
  ownItem,
  refTo,
  required,
  set,
} from "../../../engine";
import { asCharacter } from "../characters";
import { castsInSecret } from "../spells/spells";
import { localize } from "../strings";
import type { Reagent } from "./payment";
import { CONCEPT_TARGETS, CONCEPTS } from "./rules";

/** A d100 for who names one of a reagent's concepts. The next concept follows by itself. */
export const concepts = defineAction({
  id: "ancient.concepts",
  passive: true,
  actor: asCharacter,
  choices: { item: required(itemChoice()), concept: oneOfChoice(CONCEPTS) },
  facts: ITEM_FACTS,
  verdicts: ["player", "gm"],
  lapses: ({ actor, choices }) =>
    findOwnItem(actor, "ancientReagent", choices.item) ? undefined : localize("lapses.noReagent"),
  snapshot: ({ actor, choices }) => ({
    facts: itemFacts(ownItem(actor, "ancientReagent", choices.item)),
    secret: castsInSecret(actor),
  }),
  preview: ({ facts }) => ({
    heading: { text: facts.name, img: facts.img },
    odds: CONCEPTS.map((concept): Odds => ({
      label: localize(`fields.${concept}`),
      chance: (101 - CONCEPT_TARGETS[concept]) / 100,
      tone: "good",
    })),
    notes: [localize("actions.concepts.note")],
  }),
  dice: () => ({ dice: dice(1, 100) }),
  judge: ({ choices, faces }) => (total(faces) >= CONCEPT_TARGETS[choices.concept] ? "player" : "gm"),
  resolve({ actor, choices: { item, concept }, facts, verdict }) {
    const following = CONCEPTS[CONCEPTS.indexOf(concept) + 1];
    return {
      changes: [set(refTo<Reagent>(facts.uuid), `system.choosers.${concept}`, verdict)],
      requests: following ? [automaticRequest("ancient.concepts", actor, { item, concept: following })] : [],
    };
  },
  cardContent: ({ choices: { concept }, facts: { name, img }, verdict }) => ({
    title: concept === "first" ? name : localize(`fields.${concept}`),
    img,
    mark: verdict === "player" ? "counted" : "failed",
    reckoning: localize("actions.concepts.against", { target: CONCEPT_TARGETS[concept] }),
    result: { text: localize(`choosers.${verdict}`), tone: verdict === "player" ? "good" : "plain" },
  }),
});
