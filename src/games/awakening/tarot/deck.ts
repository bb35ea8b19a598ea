// The world's one Cards deck. Players have no rights to it, so its gaps can't betray a private draw.
import {
  type Change,
  create,
  type DeckCardDoc,
  type DeckDoc,
  findDoc,
  missingChronicle,
  missingJournals,
  type NewSource,
  refTo,
  set,
  type Upkeep,
  type World,
} from "../../../engine";
import { allDraws, cardsOut, drawsOut, faceUpDraws, isFaceDown, outlastsChapter } from "../chronicle/draws";
import { localize } from "../strings";
import { CARDS, partsOf, upright } from "./cards";
import { CARD_BACK, usualEntry } from "./faces";

export const DECK_ID = "awakeningDeck000";
const DECK = refTo<DeckDoc>(`Cards.${DECK_ID}`);

export function cardId(card: string): string {
  return `awakeningCard${String(CARDS.indexOf(upright(card))).padStart(3, "0")}`;
}

/** A card's document in the deck. */
export function cardSource(card: string): NewSource {
  const { name, img } = usualEntry(card);
  const { suit, rank } = partsOf(card);
  const back = { img: CARD_BACK };
  return {
    _id: cardId(card),
    name,
    suit,
    value: rank,
    faces: [{ name, img }],
    face: 0,
    back,
    sort: CARDS.indexOf(card),
  };
}

/** A deck that has been emptied is as good as none: the next draw fills it. */
function usableDeck(world: World): DeckDoc | undefined {
  const deck = findDoc(world, "Cards", DECK.uuid);
  return deck && deck.cards.size > 0 ? deck : undefined;
}

function addToDeck(card: string): Change {
  return create("Card", DECK, cardId(card), cardSource(card));
}

function missingDeck(world: World): Change[] {
  if (usableDeck(world)) return [];
  if (world.find(DECK.uuid)) return CARDS.map(addToDeck);
  const source = { name: localize("deck"), type: "deck", img: CARD_BACK, cards: CARDS.map(cardSource) };
  return [create("Cards", null, DECK_ID, source)];
}

export function setDrawn(cards: readonly string[], drawn: boolean): Change[] {
  return cards.map((card) => set(refTo<DeckCardDoc>(`${DECK.uuid}.Card.${cardId(card)}`), "drawn", drawn));
}

/** An undo, a restored card or Foundry's own Recall can mark a card as in the deck while it lies on the table. */
export function keepDrawnCardsOut(world: World): Change[] {
  return setDrawn(cardsOut(world), true);
}

function readyDeck(world: World): Upkeep[] {
  // A new story has no cards on its table.
  return [...missingDeck(world), ...(allDraws(world).length > 0 ? keepDrawnCardsOut(world) : setDrawn(CARDS, false))];
}

/** The `prerequisites` of any action that draws a card or writes in the chronicle. */
export function deckAndChronicle({ world }: { world: World }): Upkeep[] {
  return [...missingChronicle(world, "awakening"), ...readyDeck(world)];
}

/** The same for one that writes the untold deeds, which may need the GMs' journal too. */
export function deckAndJournals({ world }: { world: World }): Upkeep[] {
  return [...missingJournals(world, "awakening"), ...readyDeck(world)];
}

export function cardsLeft(world: World): string[] {
  const deck = usableDeck(world);
  const out = new Set(cardsOut(world).map(upright));
  return CARDS.filter((card) => !out.has(card) && (!deck || deck.cards.get(cardId(card))?.drawn === false));
}

/** The count that players see. If picking a card by hand left it as it was, they would know that it lies face down. */
export function seemingCount(world: World): number {
  const distinct = (cards: string[]): number => new Set(cards.map(upright)).size;
  const faceUp = distinct(faceUpDraws(world).flatMap(({ cards }) => cards));
  const faceDown = drawsOut(world).flatMap((draw) => (isFaceDown(draw) ? draw.cards : [])).length;
  return Math.max(0, cardsLeft(world).length - (faceUp + faceDown - distinct(cardsOut(world))));
}

/** What anyone can tell is still in the deck. Odds from the real deck would give away a private draw. */
export function unseenCards(world: World): string[] {
  const seen = new Set(faceUpDraws(world).flatMap(({ cards }) => cards.map(upright)));
  return CARDS.filter((card) => !seen.has(card));
}

/** The cards that someone has deleted from the deck. */
export function missingCards(world: World): string[] {
  const deck = usableDeck(world);
  return deck ? CARDS.filter((card) => !deck.cards.get(cardId(card))) : [];
}

/** Takes a Chapter's cards back. It needs no shuffling, since every draw is from anywhere in it (Text, "Reading the Tarot"). */
export function gatherCards(world: World): Change[] {
  const staying = drawsOut(world).flatMap((draw) => (outlastsChapter(draw) ? draw.cards.map(upright) : []));
  const gathered = CARDS.filter((card) => !staying.includes(card));
  return [...setDrawn(gathered, false), ...missingCards(world).map(addToDeck)];
}
