// What every action that draws a card shares. The applier deals from the cards that are left when its turn comes, so
// two draws never collide.
import * as v from "valibot";
import type { Faces } from "../../../dice";
import type { Audience, CardContent, Change, Parsed, Preview, Throw, World } from "../../../engine";
import { currentChapter } from "../chronicle/chronicle";
import { logDraw } from "../chronicle/draws";
import { localize, refuse, warnIf } from "../strings";
import { deal, dealingDice, hasTwins, upright } from "./cards";
import { cardsLeft, setDrawn, unseenCards } from "./deck";
import { CARD_BACK, laidOut, REVERSALS } from "./faces";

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
}

export function drawFactsOf(world: World, { entered, besides = [], sideways = false }: Drawing): DrawFacts {
  if (hasTwins(entered)) refuse("sameCard");
  const cards = sideways ? entered.map(upright) : entered;
  const facts = { id: world.newId(), chapter: currentChapter(world), cards };
  const count = cards.filter((card) => card === "").length;
  if (count === 0) return facts;

  const taken = new Set([...cards, ...besides].map(upright));
  const from = cardsLeft(world).filter((card) => !taken.has(card));
  if (from.length < count) refuse(from.length > 0 ? "thinDeck" : "emptyDeck");
  return { ...facts, deal: { count, from, reversals: world.setting(REVERSALS) && !sideways } };
}

export function drawPreview(world: World, { cards }: DrawFacts): Pick<Preview, "tags" | "warnings"> {
  const unseen = unseenCards(world);
  const isOnTable = cards.some((card) => card !== "" && !unseen.includes(upright(card)));
  return {
    tags: [localize("cardsLeft", { left: cardsLeft(world).length })],
    warnings: warnIf(isOnTable, "cardOut"),
  };
}

export function drawDice({ facts }: { facts: DrawFacts }): Throw | undefined {
  if (!facts.deal) return undefined;
  const { count, from, reversals } = facts.deal;
  return { dice: dealingDice(from.length, count, reversals), hidden: true, isShuffle: true };
}

/** Takes cards out of the deck, and lays them on the table under this label. */
export function layOnTable({ id, chapter, cards }: DrawFacts, label: string, audience: Audience): Change[] {
  return [...setDrawn(cards, true), logDraw({ id, chapter, cards, label }, audience)];
}

/** The cards that were drawn. They are spent even while a blind card holds back what comes of them. */
export function drawOutcome(
  { facts, faces, audience }: { facts: DrawFacts; faces: Faces; audience: Audience },
  label: string,
): { facts: { cards: string[] }; spends: Change[] } {
  const dealt = deal(facts.deal?.from ?? [], faces);
  const cards = facts.cards.map((card) => card || (dealt.shift() ?? ""));
  return { facts: { cards }, spends: layOnTable({ ...facts, cards }, label, audience) };
}

/** The title and picture show even while a draw is blind, so the cards go in neither. */
export function drawContent(world: World, title: string, { id, cards }: DrawFacts, sideways = false): CardContent {
  const offers = [{ label: localize("actions.read.name"), action: "awakening.read", choices: { id }, actor: null }];
  return { title, img: CARD_BACK, dice: [], custom: laidOut(world, cards, sideways), offers };
}
