// What a new character's spread does on the table.
import { type CardContext, type Change, isSame, type World } from "../../../engine";
import { currentChapter } from "../chronicle/chronicle";
import { type Draw, drawsOut, isFaceDown, noteDraw } from "../chronicle/draws";
import { localize } from "../strings";
import { type Part, partOfSpread, PARTS } from "../tarot/cards";
import { layOnTable } from "../tarot/drawing";
import { dealsIn, putBack } from "../tarot/places";

export interface Spread extends Record<Part, string> {
  cards: string[];
  draft: string;
}

export function cardsOf(part: Part, { cards }: Spread): string[] {
  return partOfSpread(part, cards).filter(Boolean);
}

/** The deals that were made for it: those of its draft or, from a macro, those that the user saw of its very cards. */
export function dealsFor(world: World, spread: Spread, userId: string): Draw[] {
  if (spread.draft) return dealsIn(world, spread.draft);
  const isOfSpread = ({ cards }: Draw): boolean => PARTS.some((part) => isSame(cards, cardsOf(part, spread)));
  return drawsOut(world).filter((draw) => draw.waiting && isOfSpread(draw) && (draw.seenBy?.includes(userId) ?? true));
}

/** Each part is laid under the character's name and with its reading, in place of whatever was dealt for it. */
export function laySpread(
  world: World,
  spread: Spread,
  { name, parts: ids }: { name: string; parts: string[] },
  { audience, userId }: Pick<CardContext, "audience" | "userId">,
): Change[] {
  const deals = dealsFor(world, spread, userId);
  const laid = PARTS.flatMap((part, index) => {
    const [id, cards] = [ids[index], cardsOf(part, spread)];
    if (!id || cards.length === 0) return [];
    const deal = deals.find((each) => isSame(each.cards, cards));
    // Cards that were dealt face up stay so, but what a private card says of them is not written beside them.
    const seen = deal && !isFaceDown(deal) ? { whisper: [], blind: false } : audience;
    const mayShow = (whisper: readonly string[] | null): boolean => seen.whisper.length > 0 || !whisper?.length;
    const note = (deal && mayShow(deal.seenBy) && deal.note) || (mayShow(audience.whisper) && spread[part]);
    const label = localize("drawnBy", { name, title: localize(`draws.${part}`) });
    const draw = { id, chapter: currentChapter(world), cards, label, sideways: part === "turn", waiting: null };
    return [...layOnTable(draw, seen), ...(note ? [noteDraw(id, note)] : [])];
  });
  return [...putBack(world, deals, spread.cards), ...laid];
}
