// Picking cards by hand, as a table with a physical deck does.
import * as v from "valibot";
import { type Choice, type ChoiceTraits, dataChoice, type FieldOption, type World } from "../../../engine";
import { localize } from "../strings";
import { CARDS, isCard } from "./cards";
import { cardFaces, REVERSALS } from "./faces";

export type CardOption = FieldOption & { selected: boolean };

/** Every card, for a drop-down list. `none` is the key of the label of its first entry, which is no card. */
export function cardOptions(
  world: World,
  none: string,
  chosen = "",
  reversals = world.setting(REVERSALS),
): CardOption[] {
  const cards = CARDS.flatMap((card) => (reversals || chosen === `${card}r` ? [card, `${card}r`] : card));
  return [{ card: "", name: localize(none) }, ...cardFaces(world, cards)].map(({ card, name }) => {
    return { value: card, label: name, selected: card === chosen };
  });
}

/** A card, or "" for none. */
export const CardOrNone = v.optional(
  v.pipe(
    v.string(),
    v.check(
      (card) => card === "" || isCard(card),
      () => localize("expectedCard"),
    ),
  ),
  "",
);

/** A card that was drawn by hand, or "" to draw one from the deck. */
export function cardChoice(traits: ChoiceTraits<string> = {}): Choice<string> {
  return {
    ...traits,
    schema: CardOrNone,
    control: ({ world }) => ({ type: "select", options: cardOptions(world, "fromTheDeck") }),
  };
}

/** A spread in order: three of the Past, three of the Present, and the Turn. */
export const spreadChoice = dataChoice(v.optional(v.pipe(v.array(CardOrNone), v.maxLength(7)), []));
