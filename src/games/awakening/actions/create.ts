// Making people, and the NPCs and Items that mean something to them.
import * as v from "valibot";
import { certain, defineAction, nobody } from "../../../core/actions/action";
import { lineChoice, tickChoice, wholeChoice } from "../../../core/actions/choices";
import { makeCharacter } from "../../../core/actions/creation";
import { itemsOf, lastPlace } from "../../../core/items";
import { isSame } from "../../../core/json";
import { type Change, create as createDocument, type Data } from "../../../core/ledger/change";
import { asRichText } from "../../../core/text";
import { BACK, cardChoice, cardViews, laidOut, spreadChoice } from "../cards";
import { asPlayerCharacter, attributeName, isNeonate, knowledgeOptions, rightsTo } from "../characters";
import { allDraws, logDraw, noteDraw } from "../chronicle";
import { APPLIES_TO } from "../data/items";
import { setDrawn, setUp } from "../deck";
import { type Attribute, ATTRIBUTES, EDGE_CAP, HIGHEST, isPool, startingScore } from "../rules/attributes";
import { usualHealth } from "../rules/harm";
import { hasTwins, type Part, PARTS, upright } from "../rules/tarot";
import {
  choiceField,
  deny,
  optionsOf,
  proseChoice,
  proseField,
  say,
  selectField,
  textField,
  toggleField,
  warnIf,
  wholeField,
} from "../words";
import { attemptDraw, cardField, drawFacts, tellDraw, unseenCards } from "./drawing";
import { pointChoices } from "./growth";
import { asQuote, told } from "./shared";

const MEANINGS = ["awakeningBond", "awakeningItem"] as const;
const meaningChoices = {
  type: v.optional(v.picklist(MEANINGS), "awakeningBond"),
  name: lineChoice,
  about: proseChoice,
  card: cardChoice,
};
const knowledgeChoice = v.optional(wholeChoice(0, HIGHEST), 2);

/** The most Meaningful NPCs or Items that a new character has. */
export function mostMeanings(type: string, isSidekick: boolean): number {
  if (isSidekick) return 1;
  return type === "awakeningBond" ? 3 : 2;
}

function meaningSource(
  { type, name, about, card }: Record<keyof typeof meaningChoices, string>,
  more?: Data,
): Data & { name: string } {
  const [face] = cardViews([card]);
  return {
    type,
    name: name || (face?.name ?? say(`meanings.${type}`)),
    ...(face && { img: face.img }),
    system: { card, description: asRichText(about), ...more },
  };
}

function cardsOf(part: Part, spread: readonly string[]): string[] {
  const start = 3 * PARTS.indexOf(part);
  return spread.slice(start, start + 3).filter(Boolean);
}

/** Puts each reading beside the draw that dealt its cards, unless something is written there. */
function readings(choices: Record<Part, string> & { cards: string[] }): Change[] {
  const draws = allDraws();
  return PARTS.flatMap((part) => {
    const draw = draws.findLast(({ cards }) => isSame(cards, cardsOf(part, choices.cards)));
    return draw && !draw.note ? noteDraw(draw.id, choices[part]) : [];
  });
}

function sheetOf(choices: Record<Attribute | Part, string> & { cards: string[] }, scores: readonly number[]): Data {
  const attributes = ATTRIBUTES.map((id, index) => [
    id,
    { value: scores[index], ...(isPool(id) && { max: scores[index] }) },
  ]);
  const spread = PARTS.map((part) => [part, { cards: cardsOf(part, choices.cards), reading: choices[part] }]);
  return {
    attributes: Object.fromEntries(attributes),
    reasons: Object.fromEntries(ATTRIBUTES.map((id) => [id, choices[id]])),
    spread: Object.fromEntries(spread),
  };
}

/** Fills in the actor given, or makes a new one that the user will own. */
export const create = defineAction({
  id: "awakening.create",
  setUp,
  choices: {
    ...pointChoices,
    name: lineChoice,
    role: lineChoice,
    sidekick: tickChoice,
    knowledge: knowledgeChoice,
    /** Whether a Sidekick has Ineffable Quality. */
    magic: tickChoice,
    cards: spreadChoice,
    past: proseChoice,
    present: proseChoice,
    turn: proseChoice,
    meanings: v.optional(v.pipe(v.array(v.object(meaningChoices)), v.maxLength(5)), []),
  },
  facts: { name: v.string(), scores: v.array(v.number()), ...v.partial(v.object(drawFacts)).entries },
  subject: (actor) => actor && asPlayerCharacter(actor),
  prepare(actor, choices) {
    const { cards, points, role, knowledge, magic } = choices;
    if (hasTwins(cards)) deny("sameCard");
    const isSidekick = actor ? !isNeonate(actor) : choices.sidekick;
    const type = isSidekick ? "awakeningSidekick" : "awakeningNeonate";
    const name = choices.name || (actor?.name ?? game.i18n.localize(`TYPES.Actor.${type}`));
    const scores = ATTRIBUTES.map((attribute) => startingScore(attribute, points, magic || !isSidekick));
    const tooHigh = ATTRIBUTES.find((_attribute, index) => Number(scores[index]) > HIGHEST);
    if (tooHigh) deny("highest", { attribute: attributeName(tooHigh) });
    const items = choices.meanings.map((each) => meaningSource(each));
    const system = { role, ...(isSidekick && { knowledge }), ...sheetOf(choices, scores) };
    // Cards that were picked by hand leave the deck for the table too. With no GM online, nobody can reach either.
    const unseen = game.user.isGM ? unseenCards() : [];
    const picked = cards.filter((card) => unseen.includes(upright(card)));
    const draw = { id: foundry.utils.randomID(), cards: picked, label: say("spreadOf", { name }) };
    return {
      facts: { name, scores, id: draw.id, cards: picked },
      judge: () => "done",
      resolve: (_done, _faces, audience, user) => ({
        changes: [
          ...makeCharacter(user, actor, { name, type, system, items }),
          ...(game.user.isGM && audience.whisper.length === 0 ? readings(choices) : []),
        ],
        spends: picked.length > 0 ? [...setDrawn(picked, true), logDraw(draw, audience)] : [],
      }),
    };
  },
  tell: ({ choices, facts: { name, scores } }) => ({
    ...told("create", { name }),
    img: BACK,
    custom: laidOut(choices.cards),
    rows: ATTRIBUTES.map((attribute, index) => ({ label: attributeName(attribute), text: String(scores[index]) })),
  }),
});

/** Makes a Meaningful NPC or Item from a card. */
export const meaning = defineAction({
  id: "awakening.meaning",
  choices: {
    ...meaningChoices,
    modifier: v.optional(wholeChoice(-EDGE_CAP, EDGE_CAP), 0),
    attribute: v.optional(v.picklist(APPLIES_TO), "any"),
    always: tickChoice,
  },
  facts: { name: v.string() },
  subject: asPlayerCharacter,
  form: (_character, { type, modifier }) => [
    choiceField("type", optionsOf("meanings", MEANINGS)),
    textField("name"),
    proseField("about"),
    ...(type === "awakeningItem" ? [wholeField("modifier", { min: -EDGE_CAP, max: EDGE_CAP })] : []),
    ...(type === "awakeningItem" && modifier !== 0
      ? [
          selectField("attribute", optionsOf("attributes", APPLIES_TO), { half: true }),
          toggleField("always", { half: true }),
        ]
      : []),
  ],
  prepare(character, { modifier, attribute, always, ...choices }) {
    const { type, card } = choices;
    const source = meaningSource(choices, type === "awakeningItem" ? { modifier, attribute, always } : {});
    const most = mostMeanings(type, !isNeonate(character));
    const held = itemsOf(character, type).filter(({ system }) => !("lost" in system && system.lost));
    const changes = [createDocument("Item", character, { ...source, sort: lastPlace(character) })];
    const forecast = { custom: laidOut([card]), warnings: warnIf(held.length >= most, "meanings", { most }) };
    return certain({ name: source.name }, { changes }, forecast);
  },
  tell: ({ choices: { type, card, about }, facts }) => ({
    title: facts.name,
    tags: [say(`meanings.${type}`)],
    custom: laidOut([card]),
    quote: asQuote(about),
  }),
});

/** An NPC in one step, from a card if it is `drawn`. */
export const npc = defineAction({
  id: "awakening.npc",
  gmOnly: true,
  setUp,
  choices: {
    name: lineChoice,
    role: lineChoice,
    knowledge: knowledgeChoice,
    expertise: lineChoice,
    drawn: tickChoice,
    card: cardChoice,
    /** Players can pick only those whom they know of. */
    known: v.optional(v.boolean(), true),
    secret: v.optional(v.boolean(), true),
  },
  facts: drawFacts,
  subject: nobody,
  form: (_none, { drawn }) => [
    textField("name", { half: true }),
    textField("role", { half: true }),
    selectField("knowledge", knowledgeOptions()),
    textField("expertise"),
    toggleField("known"),
    toggleField("drawn"),
    ...(drawn ? [cardField(), toggleField("secret")] : []),
  ],
  prepare(_none, { name, drawn, known, card: entered, secret, ...system }, earlier) {
    const forecast = { rows: [{ label: say("values.health.value"), text: String(usualHealth(system.knowledge)) }] };
    const outcome = ([card = ""]: string[]): { changes: Change[] } => ({
      changes: [
        createDocument("Actor", null, {
          name: name || say("stranger"),
          type: "awakeningNpc",
          ownership: { default: rightsTo(known) },
          system: { ...system, card },
        }),
      ],
    });
    if (drawn) return attemptDraw({ label: say("draws.npc"), entered: [entered], secret, forecast, outcome }, earlier);
    return { ...certain({ id: "", cards: [] }, outcome([entered]), forecast), secret: !known };
  },
  tell({ choices: { name, drawn }, facts }) {
    const title = name || say("stranger");
    return drawn ? { ...tellDraw(title, facts), lines: [say("questions.npc")] } : { ...told("npc"), title };
  },
});
