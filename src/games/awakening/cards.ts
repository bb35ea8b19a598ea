// How a card is named, pictured and prompted.
import * as v from "valibot";
import { oldestFirst } from "../../core/originals";
import type { Option } from "../../core/sheets/fields";
import type { Custom } from "../../core/templates";
import { CARDS, isCard, isMajor, isReversed, partsOf, upright } from "./rules/tarot";
import { say } from "./words";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "sorceries.awakeningReversals": boolean;
  }
}

export const BACK = "systems/sorceries/tarot/back.svg";

/** A card that was drawn by hand, or "" for none. */
export const cardChoice = v.optional(
  v.pipe(
    v.string(),
    v.check(
      (card) => card === "" || isCard(card),
      () => say("expectedCard"),
    ),
  ),
  "",
);

/** A spread in order: three of the Past, three of the Present, and the Turn. */
export const spreadChoice = v.optional(v.pipe(v.array(cardChoice), v.maxLength(7)), []);

export function usesReversals(): boolean {
  return game.settings.get("sorceries", "awakeningReversals");
}

export interface Entry {
  name: string;
  upright: string;
  reversed: string;
  img: string;
}

/** A card as the system ships it. */
export function usualEntry(card: string): Entry {
  const { suit, rank } = partsOf(card);
  const id = upright(card);
  return {
    name: isMajor(card) ? say(`majors.${rank}`) : say(`suits.${suit}`, { rank: say(`ranks.${rank}`) }),
    upright: say(`upright.${id}`),
    reversed: say(`reversed.${id}`),
    img: `systems/sorceries/tarot/${id}.svg`,
  };
}

/** The world's own names, prompts and art, if the GM has made any. */
export function ownTarot(): Item.OfType<"awakeningTarot"> | undefined {
  return oldestFirst("awakeningTarot")[0];
}

export interface CardView {
  card: string;
  name: string;
  prompt: string;
  /** The reversed prompt, which a card that lies sideways shows as well. */
  otherwise: string;
  img: string;
  reversed: boolean;
}

/** The context for the `awakening/tarot` partial. */
export function cardView(card: string, tarot = ownTarot()): CardView {
  const [own, usual] = [tarot?.system.cards[CARDS.indexOf(upright(card))], usualEntry(card)];
  const read = (key: keyof Entry): string => own?.[key] || usual[key];
  const reversed = isReversed(card);
  return {
    card,
    name: reversed ? say("reversedName", { name: read("name") }) : read("name"),
    prompt: read(reversed ? "reversed" : "upright"),
    otherwise: read("reversed"),
    img: read("img"),
    reversed,
  };
}

/** Leaves out whatever is not a card, since these strings can be edited by hand. */
export function cardViews(cards: readonly string[]): CardView[] {
  const tarot = ownTarot();
  return cards.filter(isCard).map((card) => cardView(card, tarot));
}

/** Cards laid out on a chat card or in a dialog. */
export function laidOut(cards: readonly string[], sideways = false): Custom {
  return { partial: "sorceries.awakening.laid", context: { cards: cardViews(cards), sideways } };
}

/** Every card, for a drop-down list whose first entry is `none`. */
export function cardOptions(
  none: string,
  chosen = "",
  reversals = usesReversals(),
): (Option & { selected: boolean })[] {
  const cards = CARDS.flatMap((card) => (reversals || chosen === `${card}r` ? [card, `${card}r`] : card));
  return [{ card: "", name: say(none) }, ...cardViews(cards)].map(({ card, name }) => {
    return { value: card, label: name, selected: card === chosen };
  });
}
