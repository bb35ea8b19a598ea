import * as v from "valibot";
import {
  asRichText,
  type Choosing,
  type Chosen,
  create,
  type Data,
  dataChoice,
  defineDicelessAction,
  itemsOf,
  logGrowth,
  type NewSource,
  nextSort,
  oneOfChoice,
  textChoice,
  toggleChoice,
  wholeChoice,
  type World,
} from "../../../engine";
import { asPlayerCharacter, isNeonate } from "../characters";
import { ADVANTAGE_CAP, APPLIES_TO } from "../rolling/attributes";
import { localize, told, typedLines, warnIf } from "../strings";
import { CardOrNone } from "../tarot/choices";
import { cardFaces, laidOut } from "../tarot/faces";
import { mostMeanings } from "./rules";

const MEANINGS = ["awakeningBond", "awakeningItem"] as const;

/** A Meaningful NPC or Item, and the card that it was read from. */
export const meaningChoices = {
  type: oneOfChoice(MEANINGS, { labels: "meanings", style: "buttons" }),
  name: textChoice(),
  about: textChoice({ long: true }),
  card: dataChoice(CardOrNone),
};

export function meaningSource(
  world: World,
  { type, name, about, card }: Chosen<typeof meaningChoices>,
  more: Data = {},
): NewSource {
  const [face] = cardFaces(world, [card]);
  const system = { card, description: asRichText(about), ...more };
  if (!face) return { type, name: name || localize(`meanings.${type}`), system };
  return { type, name: name || face.name, img: face.img, system };
}

function makesItem({ choices }: Choosing): boolean {
  return choices.type === "awakeningItem";
}

function hasModifier(choosing: Choosing): boolean {
  return makesItem(choosing) && choosing.choices.modifier !== 0;
}

/** Text, "Meaningful NPCs and Items": each is taken from a card. */
export const meaning = defineDicelessAction({
  id: "awakening.meaning",
  passive: true,
  actor: asPlayerCharacter,
  choices: {
    ...meaningChoices,
    modifier: wholeChoice({ min: -ADVANTAGE_CAP, max: ADVANTAGE_CAP, when: makesItem }),
    attribute: oneOfChoice(APPLIES_TO, { labels: "attributes", half: true, when: hasModifier }),
    always: toggleChoice({ half: true, when: hasModifier }),
  },
  facts: { name: v.string() },

  plan({ world, actor, choices: { modifier, attribute, always, ...choices } }) {
    const { type, card } = choices;
    const source = meaningSource(world, choices, type === "awakeningItem" ? { modifier, attribute, always } : {});
    const most = mostMeanings(type, !isNeonate(actor));
    const held = itemsOf(actor, type).filter(({ system }) => !("lost" in system && system.lost));
    return {
      facts: { name: source.name },
      changes: [
        create("Item", actor, world.newId(), { ...source, sort: nextSort(actor) }),
        logGrowth(world, actor, localize(`log.${type}`, { name: source.name })),
      ],
      warnings: warnIf(held.length >= most, "meanings", { most }),
      preview: { custom: laidOut(world, [card]) },
    };
  },

  cardContent: ({ world, actor, choices: { type, card, about }, facts }) => ({
    title: facts.name,
    tags: [localize(`meanings.${type}`)],
    custom: laidOut(world, [card]),
    quote: typedLines(about),
    ...told("bound", type, { name: actor.name, what: facts.name }),
  }),
});
