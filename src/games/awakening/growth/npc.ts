import {
  type Choosing,
  type Chosen,
  create,
  defineAction,
  type NewSource,
  nobody,
  only,
  textChoice,
  toggleChoice,
} from "../../../engine";
import { npcOwnership } from "../characters";
import { usualHealth } from "../harm/rules";
import { actionWords, localize } from "../strings";
import { cardChoice } from "../tarot/choices";
import { deckAndChronicle } from "../tarot/deck";
import { drawContent, drawDice, drawFacts, drawOutcome, drawPreview, drawSnapshot } from "../tarot/drawing";
import { knowledgeChoice } from "./knowledge";

function isDrawn({ choices }: Choosing): boolean {
  return choices.drawn === true;
}

const choices = {
  name: textChoice({ half: true }),
  role: textChoice({ half: true }),
  knowledge: knowledgeChoice,
  expertise: textChoice(),
  /** Players can pick only those whom they know of. */
  known: toggleChoice({ default: true }),
  drawn: toggleChoice(),
  card: cardChoice({ when: isDrawn }),
  secret: toggleChoice({ default: true, when: isDrawn }),
};

function npcSource({ name, role, knowledge, expertise, known }: Chosen<typeof choices>, card: string): NewSource {
  return {
    name: name || localize("stranger"),
    type: "awakeningNpc",
    ownership: { default: npcOwnership(known) },
    system: { role, knowledge, expertise, card },
  };
}

/** Text, "NPCs": one in a single step. Text, "Mechanic: Drawn NPCs": it can start from a card. */
export const npc = defineAction({
  id: "awakening.npc",
  gmOnly: true,
  actor: nobody,
  choices,
  facts: drawFacts,
  prerequisites: deckAndChronicle,

  snapshot: ({ world, choices: { drawn, card, secret, known } }) => ({
    ...drawSnapshot(world, { entered: drawn ? [card] : [] }),
    ...(!drawn && { builtOn: [] }),
    secret: drawn ? secret : !known,
  }),

  preview({ world, choices: { drawn, knowledge } }) {
    const rows = [{ label: localize("values.health.value"), text: String(usualHealth(knowledge)) }];
    return drawn ? { ...drawPreview(world), rows } : { rows };
  },

  dice: drawDice,

  judge: () => "done",

  resolve(step) {
    const { choices, newId } = step;
    const drawn = choices.drawn ? drawOutcome(step, localize("draws.npc")) : undefined;
    const card = drawn?.facts.cards[0] ?? choices.card;
    return { ...drawn, changes: [create("Actor", null, newId(), npcSource(choices, card))] };
  },

  cardContent({ world, choices: { name, drawn, known }, facts }) {
    const title = name || localize("stranger");
    if (!drawn) return { ...actionWords("npc"), title };
    const shown = only(known ? "everyone" : "gm", title, localize("draws.npc"));
    return { ...drawContent(world, title, facts), title: shown, lines: [localize("questions.npc")] };
  },
});
