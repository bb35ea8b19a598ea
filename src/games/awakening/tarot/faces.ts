// How a card is named, pictured and prompted.
import { type Custom, formatList, isItem, type ItemOf, oldestFirst, type Setting, type World } from "../../../engine";
import { localize } from "../strings";
import { CARDS, isCard, isMajor, isReversed, partsOf, upright } from "./cards";
import { oldName } from "./old-names";

export const CARD_BACK = "systems/sorceries/tarot/back.svg";

/** Whether half of all draws come up reversed. */
export const REVERSALS: Setting<boolean> = { key: "awakeningReversals", default: true, strings: "awakening.reversals" };

export interface TarotEntry {
  name: string;
  upright: string;
  reversed: string;
  img: string;
}

/** A card as the system ships it. */
export function usualEntry(card: string): TarotEntry {
  const { suit, rank } = partsOf(card);
  const id = upright(card);
  return {
    name: isMajor(card) ? localize(`majors.${rank}`) : localize(`suits.${suit}`, { rank: localize(`ranks.${rank}`) }),
    upright: localize(`upright.${id}`),
    reversed: localize(`reversed.${id}`),
    img: `systems/sorceries/tarot/${id}.svg`,
  };
}

/** The world's own names, prompts and art, if the GM has made any. */
export function ownTarot(world: World): ItemOf<"awakeningTarot"> | undefined {
  return oldestFirst(world, "awakeningTarot")[0];
}

export const BLANK_ENTRY: TarotEntry = { name: "", upright: "", reversed: "", img: "" };

/** What a table has written of a card. Whatever is blank reads in each player's language. */
export function ownEntry(tarot: unknown, card: string): TarotEntry {
  const own = isItem(tarot, "awakeningTarot") ? tarot.system.cards[CARDS.indexOf(upright(card))] : undefined;
  if (!own) return BLANK_ENTRY;
  return own.name === oldName(card) ? { ...own, name: "" } : own;
}

/** The context for the `awakening/tarot` partial. */
export interface CardFace {
  card: string;
  name: string;
  prompt: string;
  /** The reversed prompt, which a card that lies sideways shows as well. */
  otherwise: string;
  img: string;
  reversed: boolean;
}

function faceIn(tarot: ItemOf<"awakeningTarot"> | undefined, card: string): CardFace {
  const [own, usual] = [ownEntry(tarot, card), usualEntry(card)];
  const read = (key: keyof TarotEntry): string => own[key] || usual[key];
  const reversed = isReversed(card);
  return {
    card,
    name: reversed ? localize("reversedName", { name: read("name") }) : read("name"),
    prompt: read(reversed ? "reversed" : "upright"),
    otherwise: read("reversed"),
    img: read("img"),
    reversed,
  };
}

export function cardFace(world: World, card: string): CardFace {
  return faceIn(ownTarot(world), card);
}

/** Leaves out whatever is not a card, since these strings can be edited by hand. */
export function cardFaces(world: World, cards: readonly string[]): CardFace[] {
  const tarot = ownTarot(world);
  return cards.filter(isCard).map((card) => faceIn(tarot, card));
}

export function cardNames(world: World, cards: readonly string[]): string {
  return formatList(cardFaces(world, cards).map(({ name }) => name));
}

/** Cards laid out on a chat card or in a dialog. */
export function laidOut(world: World, cards: readonly string[], sideways = false): Custom {
  return { partial: "sorceries.awakening.laid", context: { cards: cardFaces(world, cards), sideways } };
}
