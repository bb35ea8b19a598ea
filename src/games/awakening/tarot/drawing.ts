// What every action that draws a card shares. The applier deals from the cards that are left when its turn comes, so
// two draws never collide.
import * as v from "valibot";
import type { Faces } from "../../../dice";
import {
  type Audience,
  type Basis,
  type CardParts,
  type Change,
  type Guarded,
  only,
  type Parsed,
  type Throw,
  type World,
} from "../../../engine";
import { CHAPTER, currentChapter } from "../chronicle/chronicle";
import {
  basesOfDraw,
  type Draw,
  faceUpDraws,
  findDraw,
  isFaceDown,
  labelOf,
  logDraw,
  type NewDraw,
  whoSeesDraw,
} from "../chronicle/draws";
import { localize, refuse, told, warnIf } from "../strings";
import { deal, dealingDice, hasTwins, upright } from "./cards";
import { cardsLeft, seemingCount, setDrawn } from "./deck";
import { CARD_BACK, cardNames, laidOut, REVERSALS } from "./faces";
import { pickedInWizards } from "./picked";

export const drawFacts = {
  /** The draw's id in the chronicle. */
  id: v.string(),
  chapter: v.number(),
  /** Until they have been dealt, those that come from the deck are "". */
  cards: v.array(v.string()),
  /** How many come from the deck, the cards that they come from, and whether they can come up reversed. */
  deal: v.optional(v.object({ count: v.number(), from: v.array(v.string()), reversals: v.boolean() })),
};
type DrawFacts = Parsed<typeof drawFacts>;

interface Drawing {
  /** One for each card: the card itself if it came from a physical deck, or else "". */
  entered: string[];
  /** Cards that lie in a spread already, though the deck still holds them. */
  besides?: string[];
  /** Text, "Character Creation": a Turn is neither upright nor reversed. */
  sideways?: boolean;
  /** The deals that it takes the place of. */
  replaces?: Draw[];
}

/** For cards that are picked by hand, and so leave whichever other draw has them. */
export function pickWarnings(world: World, picked: readonly string[], replaces: readonly Draw[]): string[] {
  const others = faceUpDraws(world).filter(({ id }) => !replaces.some((each) => each.id === id));
  const onTable = others.flatMap(({ cards }) => cards.map(upright));
  const isOnTable = picked.some((card) => onTable.includes(upright(card)));
  return warnIf(isOnTable, "cardOut");
}

export function drawSnapshot(
  world: World,
  drawing: Drawing,
): { facts: DrawFacts; warnings: string[]; builtOn: Basis[] } {
  const { entered, replaces = [] } = drawing;
  return {
    facts: drawFactsOf(world, drawing),
    warnings: pickWarnings(world, entered, replaces),
    builtOn: [CHAPTER, ...replaces.flatMap((draw) => basesOfDraw(world, draw))],
  };
}

function drawFactsOf(world: World, { entered, besides = [], sideways = false }: Drawing): DrawFacts {
  if (hasTwins(entered)) refuse("sameCard");
  const cards = sideways ? entered.map(upright) : entered;
  const facts = { id: world.newId(), chapter: currentChapter(world), cards };
  const count = cards.filter((card) => card === "").length;
  if (count === 0) return facts;

  const taken = new Set([...cards, ...besides, ...pickedInWizards(world)].map(upright));
  const from = cardsLeft(world).filter((card) => !taken.has(card));
  if (from.length < count) refuse(from.length > 0 ? "thinDeck" : "emptyDeck");
  return { ...facts, deal: { count, from, reversals: world.setting(REVERSALS) && !sideways } };
}

export function drawPreview(world: World): { tags: Guarded<string>[] } {
  const count = (left: number): string => localize("cardsLeft", { count: left });
  return { tags: [only("gm", count(cardsLeft(world).length), count(seemingCount(world)))] };
}

export function drawDice({ facts }: { facts: DrawFacts }): Throw | undefined {
  if (!facts.deal) return undefined;
  const { count, from, reversals } = facts.deal;
  return { dice: dealingDice(from.length, count, reversals), hidden: true, isShuffle: true };
}

/** Takes cards out of the deck, and lays them on the table. */
export function layOnTable(draw: NewDraw, audience: Audience): Change[] {
  return [...setDrawn(draw.cards, true), logDraw(draw, audience)];
}

/** The cards that were drawn. They are spent even while a blind card holds back what comes of them. */
export function drawOutcome(
  { facts, faces, audience }: { facts: DrawFacts; faces: Faces; audience: Audience },
  label: string,
  { sideways = false, waiting = null }: Partial<NewDraw> = {},
): { facts: { cards: string[] }; spends: Change[] } {
  const dealt = deal(facts.deal?.from ?? [], faces);
  const cards = facts.cards.map((card) => card || (dealt.shift() ?? ""));
  const { id, chapter } = facts;
  return { facts: { cards }, spends: layOnTable({ id, chapter, cards, label, sideways, waiting }, audience) };
}

/** The title and picture show even while a draw is blind, so the cards go in neither. */
export function drawContent(
  world: World,
  title: string,
  { id, cards }: DrawFacts,
  sideways = false,
): CardParts & { title: string } {
  const draw = findDraw(world, id);
  const offer = { label: localize("actions.read.name"), action: "awakening.read", choices: { id }, actor: null };
  const offers = draw ? [only(whoSeesDraw(draw), offer)] : [];
  const content = { title, img: CARD_BACK, dice: [], custom: laidOut(world, cards, sideways), offers };
  // Any other goes on its Chapter's page.
  if (!draw || !isFaceDown(draw) || draw.waiting) return content;
  const values = { label: labelOf(draw), note: draw.note, cards: cardNames(world, cards) };
  const { deed, summary } = told("learned", draw.note ? "read" : "drawn", values);
  return { ...content, deed: only("gm", deed), summary: only("gm", summary) };
}
