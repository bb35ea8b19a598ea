// The world's one Cards deck. Players have no rights to it, so its gaps can't betray a private draw.
import { readCard } from "../../core/chat/record";
import { type Change, create, set } from "../../core/ledger/change";
import { holdsClaim } from "../../core/ledger/claim";
import { createAll, updatePaths } from "../../core/lookup";
import { BACK, usualEntry } from "./cards";
import { cardsOut, makeChronicle, turnOverRevealed } from "./chronicle";
import { CARDS, partsOf, upright } from "./rules/tarot";
import { say } from "./words";

export const DECK = "awakeningDeck000";

export function idOf(card: string): string {
  return `awakeningCard${String(CARDS.indexOf(upright(card))).padStart(3, "0")}`;
}

export function sourceOf(card: string): Card.CreateData & { name: string } {
  const { name, img } = usualEntry(card);
  const { suit, rank } = partsOf(card);
  const back = { img: BACK };
  return { _id: idOf(card), name, suit, value: rank, faces: [{ name, img }], face: 0, back, sort: CARDS.indexOf(card) };
}

function storedCard(card: string): Card.Implementation | undefined {
  return game.cards.get(DECK)?.cards.get(idOf(card));
}

/** A deck that has been emptied is as good as none: the next draw fills it. */
function hasDeck(): boolean {
  return Boolean(game.cards.get(DECK)?.cards.size);
}

/** Makes the deck and the chronicle, on first use or if one has been deleted. */
export async function setUp(): Promise<void> {
  await makeChronicle();
  if (!hasDeck()) {
    const [deck, cards] = [game.cards.get(DECK), CARDS.map(sourceOf)];
    if (deck) await createAll("Card", deck, cards);
    else await createAll("Cards", null, [{ _id: DECK, name: say("deck"), type: "deck", img: BACK, cards }]);
  }
  await keepOut();
}

/** Undoing one draw puts its card back, though another draw may have taken the same card since. */
export async function keepOut(): Promise<void> {
  for (const card of cardsOut()) {
    const stored = storedCard(card);
    if (stored && !stored.drawn) await updatePaths(stored, { drawn: true });
  }
}

/** Has the applier keep the deck and the table in step with Undo and Reveal. */
export function watchDraws(): void {
  Hooks.on("updateChatMessage", (message) => {
    const record = holdsClaim() && readCard(message);
    if (!record || record.plan.length > 0 || !record.steps.some(({ facts }) => facts?.cards)) return;
    void (record.undoneBy ? keepOut() : turnOverRevealed(record));
  });
}

export function cardsLeft(): string[] {
  return hasDeck() ? CARDS.filter((card) => storedCard(card)?.drawn === false) : CARDS;
}

export function setDrawn(cards: readonly string[], drawn: boolean): Change[] {
  return cards.flatMap((card) => storedCard(card) ?? []).map((stored) => set(stored, "drawn", drawn));
}

/** The cards that someone has deleted from the deck. */
export function missingCards(): string[] {
  return hasDeck() ? CARDS.filter((card) => !storedCard(card)) : [];
}

/** Makes the deck whole. It needs no shuffling, since every draw is from anywhere in it. */
export function gatherCards(): Change[] {
  const restored = missingCards().map((card) =>
    create("Card", { uuid: `Cards.${DECK}` }, { ...sourceOf(card) }, idOf(card)),
  );
  return [...setDrawn(CARDS, false), ...restored];
}
