import * as v from "valibot";
import {
  asRichText,
  type Choosing,
  type Chosen,
  create,
  type Data,
  dataChoice,
  defineDicelessAction,
  findUser,
  isSame,
  itemsOf,
  logGrowth,
  type NewSource,
  nextSort,
  oneOfChoice,
  owns,
  textChoice,
  toggleChoice,
  wholeChoice,
  type World,
} from "../../../engine";
import { asPlayerCharacter, isNeonate, type PlayerCharacter } from "../characters";
import { type Draw, drawsOut } from "../chronicle/draws";
import { ADVANTAGE_CAP, APPLIES_TO } from "../rolling/attributes";
import { localize, told, typedLines, warnIf } from "../strings";
import { PARTS } from "../tarot/cards";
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

/** A card of the spread can lie in someone else's private draw too, which a private chat card would betray. */
function faceDownDrawOf(world: World, actor: PlayerCharacter, card: string): Draw | undefined {
  const cards = PARTS.map((part) => actor.system.spread[part].cards).find((each) => each.includes(card));
  const isOwner = (id: string): boolean =>
    [findUser(world, id)].some((user) => user && !user.isGM && owns(user, actor));
  return drawsOut(world).find(
    (draw) => draw.seenBy && isSame(draw.cards, cards) && (draw.cards.length > 1 || draw.seenBy.some(isOwner)),
  );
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
    const draw = faceDownDrawOf(world, actor, card);
    const aid = type === "awakeningItem" ? { modifier, attribute, always } : {};
    const source = meaningSource(world, choices, { ...aid, draw: draw?.id ?? "" });
    const most = mostMeanings(type, !isNeonate(actor));
    const held = itemsOf(actor, type).filter(({ system }) => !("lost" in system && system.lost));
    return {
      facts: { name: source.name },
      changes: [
        create("Item", actor, world.newId(), { ...source, sort: nextSort(actor) }),
        logGrowth(world, actor, localize(`log.${type}`, { name: source.name })),
      ],
      secret: draw !== undefined,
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
