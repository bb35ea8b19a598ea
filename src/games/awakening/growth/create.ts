import * as v from "valibot";
import {
  type ActorDoc,
  type CardContext,
  type Change,
  type Chosen,
  type Data,
  dataChoice,
  defineAction,
  findActor,
  type Judged,
  makeCharacter,
  onLanding,
  type Parsed,
  referenceChoice,
  schemasOf,
  textChoice,
  toggleChoice,
  typeName,
  type World,
} from "../../../engine";
import { asPlayerCharacter, attributeName, isNeonate, type PlayerCharacter } from "../characters";
import { CHAPTER } from "../chronicle/chronicle";
import { basesOfDraw } from "../chronicle/draws";
import { ATTRIBUTES, isPool } from "../rolling/attributes";
import { actionWords, refuse } from "../strings";
import { hasTwins, PARTS } from "../tarot/cards";
import { spreadChoice } from "../tarot/choices";
import { deckAndChronicle } from "../tarot/deck";
import { pickWarnings } from "../tarot/drawing";
import { CARD_BACK, laidOut } from "../tarot/faces";
import { startAfresh } from "./afresh";
import { knowledgeChoice } from "./knowledge";
import { meaningChoices, meaningSource } from "./meaning";
import { checkWithinScale, pointChoices } from "./points";
import { startingScore } from "./rules";
import { cardsOf, dealsFor, laySpread } from "./spread";

const MOST_MEANINGS = 5;

const choices = {
  ...pointChoices,
  name: textChoice(),
  role: textChoice(),
  sidekick: toggleChoice(),
  knowledge: knowledgeChoice,
  /** Whether a Sidekick has Ineffable Quality. */
  magic: toggleChoice(),
  cards: spreadChoice,
  /** The wizard's draft, whose deals give way to the spread. */
  draft: referenceChoice(),
  // The reading of each part of the spread.
  past: textChoice(),
  present: textChoice(),
  turn: textChoice(),
  meanings: dataChoice(
    v.optional(v.pipe(v.array(v.object(schemasOf(meaningChoices))), v.maxLength(MOST_MEANINGS)), []),
  ),
};
type Choices = Chosen<typeof choices>;

const facts = {
  name: v.string(),
  scores: v.array(v.number()),
  /** The spread, and the id of each part's draw. With no GM online, nobody can reach the table to lay it. */
  cards: v.array(v.string()),
  parts: v.optional(v.array(v.string()), []),
};
type Creation = Judged<PlayerCharacter | null, Choices, Parsed<typeof facts>> & CardContext;

/** Text, "Character Creation". It fills in the actor given, or makes a new one that the user will own. */
export const createCharacter = defineAction({
  id: "awakening.create",
  passive: true,
  actor: (actor) => actor && asPlayerCharacter(actor),
  choices,
  form: () => [],
  facts,
  prerequisites: deckAndChronicle,

  snapshot({ world, user, actor, choices }) {
    if (hasTwins(choices.cards)) refuse("sameCard");
    const type = typeFor(actor, choices);
    const hasMagic = type === "awakeningNeonate" || choices.magic;
    const scores = ATTRIBUTES.map((attribute) => {
      const score = startingScore(attribute, choices.points, hasMagic);
      checkWithinScale(attribute, score);
      return score;
    });
    const name = choices.name || (actor?.name ?? typeName("Actor", type));
    const cards = choices.cards.filter(Boolean);
    if (!world.hasActiveGm || cards.length === 0) return { facts: { name, scores, cards: [], parts: [] } };
    const deals = dealsFor(world, choices, user.id);
    return {
      facts: { name, scores, cards, parts: PARTS.map(() => world.newId()) },
      warnings: pickWarnings(world, cards, deals),
      builtOn: [CHAPTER, ...deals.flatMap((deal) => basesOfDraw(world, deal))],
    };
  },

  judge: () => "done",

  resolve: (step) => ({
    changes: [
      onLanding((world) => ({
        changes: fillIn(world, step),
        spends: step.facts.parts.length > 0 ? laySpread(world, step.choices, step.facts, step) : [],
      })),
    ],
  }),

  cardContent: ({ world, choices, facts: { name, scores } }) => ({
    ...actionWords("create", { name }),
    img: CARD_BACK,
    custom: laidOut(world, choices.cards),
    rows: ATTRIBUTES.map((attribute, index) => ({ label: attributeName(attribute), text: String(scores[index]) })),
  }),
});

/** An actor that exists keeps its type. */
function typeFor(actor: ActorDoc | null, { sidekick }: Choices): PlayerCharacter["type"] {
  const isSidekick = actor ? !isNeonate(actor) : sidekick;
  return isSidekick ? "awakeningSidekick" : "awakeningNeonate";
}

function fillIn(world: World, { actor: given, choices, facts: { name, scores, parts }, userId }: Creation): Change[] {
  const actor = findActor(world, given?.uuid);
  const type = typeFor(actor, choices);
  const attributes = ATTRIBUTES.map((id, index) => {
    const value = scores[index];
    return [id, isPool(id) ? { value, max: value } : { value }];
  });
  const spread = PARTS.map((part) => [part, { cards: cardsOf(part, choices), reading: choices[part] }]);
  const system: Data = {
    role: choices.role,
    attributes: Object.fromEntries(attributes),
    reasons: Object.fromEntries(ATTRIBUTES.map((id) => [id, choices[id]])),
    spread: Object.fromEntries(spread),
  };
  if (type === "awakeningSidekick") system.knowledge = choices.knowledge;
  const drawOf = (card: string): string =>
    parts[PARTS.findIndex((part) => cardsOf(part, choices).includes(card))] ?? "";
  const items = choices.meanings.map((each) => meaningSource(world, each, { draw: drawOf(each.card) }));
  const cleared = actor ? startAfresh(world, asPlayerCharacter(actor)) : [];
  return [...makeCharacter(world, userId, actor, { name, type, system, items }), ...cleared];
}
