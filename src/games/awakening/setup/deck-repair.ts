// Version 0.1.0 let Foundry give the deck's cards new ids, so it seemed empty, and Chapter End then added 78 more.
import { type Data, isSame } from "../../../engine";
import { engineDoc, type Repair, updatePaths, world } from "../../../foundry";
import { cardsOut } from "../chronicle/draws";
import { CARDS, partsOf } from "../tarot/cards";
import { cardId, cardSource, DECK_ID } from "../tarot/deck";

/** What a GM can set on a card. */
const EDITABLE = ["name", "description", "faces", "face", "back", "width", "height", "rotation", "flags"] as const;

/** What has been changed on a card, since it was shipped. */
function editsOn({ _source }: Card.Implementation, card: string): Data {
  const shipped = new Card.implementation(cardSource(card))._source;
  return Object.fromEntries(
    EDITABLE.flatMap((key) => (isSame(_source[key], shipped[key]) ? [] : [[key, _source[key]]])),
  );
}

export const deckRepair: Repair = {
  id: "awakeningDeck",
  async run() {
    const deck = game.cards.get(DECK_ID);
    const strays = CARDS.flatMap((card) => {
      const { suit, rank } = partsOf(card);
      const stray = deck?.cards.find((each) => each.suit === suit && each.value === rank && each.id !== cardId(card));
      return stray ? [{ card, stray, proper: deck?.cards.get(cardId(card)) }] : [];
    });
    // A few such cards are the GM's own additions.
    if (!deck || strays.length < CARDS.length / 2) return 0;

    const renumbered = strays.flatMap(({ card, stray, proper }) =>
      proper ? [] : { ...stray.toObject(), _id: cardId(card) },
    );
    if (renumbered.length > 0) await world.create("Card", engineDoc("Cards", deck), renumbered);
    for (const { card, stray, proper } of strays) {
      if (!proper) continue;
      const edits = editsOn(stray, card);
      if (Object.keys(edits).length > 0) await updatePaths(proper, { ...edits, ...editsOn(proper, card) });
    }
    await deck.deleteEmbeddedDocuments(
      "Card",
      strays.map(({ stray }) => stray.id ?? ""),
    );
    for (const card of cardsOut(world)) {
      const stored = deck.cards.get(cardId(card));
      if (stored && !stored.drawn) await updatePaths(stored, { drawn: true });
    }
    return strays.length;
  },
};
