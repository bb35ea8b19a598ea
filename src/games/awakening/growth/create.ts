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
  isSame,
  type Judged,
  makeCharacter,
  onLanding,
  type Parsed,
  schemasOf,
  textChoice,
  toggleChoice,
  typeName,
  type World,
} from "../../../engine";
import { asPlayerCharacter, attributeName, isNeonate, type PlayerCharacter } from "../characters";
import { allDraws, noteDraw } from "../chronicle/draws";
import { ATTRIBUTES, isPool } from "../rolling/attributes";
import { actionWords, localize, refuse } from "../strings";
import { hasTwins, type Part, partOfSpread, PARTS, upright } from "../tarot/cards";
import { spreadChoice } from "../tarot/choices";
import { deckAndChronicle, unseenCards } from "../tarot/deck";
import { drawFacts, drawFactsOf, layOnTable } from "../tarot/drawing";
import { CARD_BACK, laidOut } from "../tarot/faces";
import { knowledgeChoice } from "./knowledge";
import { meaningChoices, meaningSource } from "./meaning";
import { checkWithinScale, pointChoices } from "./points";
import { startingScore } from "./rules";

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
  // The reading of each part of the spread.
  past: textChoice(),
  present: textChoice(),
  turn: textChoice(),
  meanings: dataChoice(
    v.optional(v.pipe(v.array(v.object(schemasOf(meaningChoices))), v.maxLength(MOST_MEANINGS)), []),
  ),
};
type Choices = Chosen<typeof choices>;

/** Its draw is of those cards of the spread that were picked by hand. */
const facts = { ...drawFacts, name: v.string(), scores: v.array(v.number()) };
type Creation = Judged<PlayerCharacter | null, Choices, Parsed<typeof facts>> & CardContext;

/** Text, "Character Creation". It fills in the actor given, or makes a new one that the user will own. */
export const createCharacter = defineAction({
  id: "awakening.create",
  actor: (actor) => actor && asPlayerCharacter(actor),
  choices,
  form: () => [],
  facts,
  prerequisites: deckAndChronicle,

  snapshot({ world, actor, choices }) {
    if (hasTwins(choices.cards)) refuse("sameCard");
    const type = typeFor(actor, choices);
    const hasMagic = type === "awakeningNeonate" || choices.magic;
    const scores = ATTRIBUTES.map((attribute) => {
      const score = startingScore(attribute, choices.points, hasMagic);
      checkWithinScale(attribute, score);
      return score;
    });
    // With no GM online, nobody can reach the deck or the table.
    const unseen = world.hasActiveGm ? unseenCards(world) : [];
    const picked = choices.cards.filter((card) => unseen.includes(upright(card)));
    const name = choices.name || (actor?.name ?? typeName("Actor", type));
    return { facts: { ...drawFactsOf(world, { entered: picked }), name, scores } };
  },

  judge: () => "done",

  resolve(step) {
    const { facts, audience } = step;
    const label = localize("spreadOf", { name: facts.name });
    return {
      spends: facts.cards.length > 0 ? layOnTable(facts, label, audience) : [],
      changes: [onLanding((world) => ({ changes: [...fillIn(world, step), ...noteReadings(world, step)] }))],
    };
  },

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

function cardsOf(part: Part, { cards }: Choices): string[] {
  return partOfSpread(part, cards).filter(Boolean);
}

function fillIn(world: World, { actor: given, choices, facts: { name, scores }, userId }: Creation): Change[] {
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
  const items = choices.meanings.map((each) => meaningSource(world, each));
  return makeCharacter(world, userId, actor, { name, type, system, items });
}

/** Puts each reading beside the draw that dealt its cards, unless something is written there or the card is private. */
function noteReadings(world: World, { choices, audience }: Creation): Change[] {
  if (!world.hasActiveGm || audience.whisper.length > 0) return [];
  const draws = allDraws(world);
  return PARTS.flatMap((part) => {
    const draw = draws.findLast(({ cards }) => isSame(cards, cardsOf(part, choices)));
    return draw && !draw.note ? noteDraw(draw.id, choices[part]) : [];
  });
}
