// What the wizard has gathered so far. Each control has a key of its own.
import * as v from "valibot";
import { type Data, fieldBuilders, wholeSchema } from "../../../../engine";
import { renderTemplate, world } from "../../../../foundry";
import { shuffled } from "../../../../ui";
import { USUAL_KNOWLEDGE } from "../../growth/knowledge";
import { HIGHEST_SCORE } from "../../growth/rules";
import { ATTRIBUTES } from "../../rolling/attributes";
import { localize } from "../../strings";
import { PARTS } from "../../tarot/cards";
import { CardOrNone } from "../../tarot/choices";
import { cardFaces } from "../../tarot/faces";
import { PLACES } from "../../tarot/picked";

/** Each holds a card, beside its `Name` and `About`. */
export const SLOTS = ["awakeningBond0", "awakeningBond1", "awakeningBond2", "awakeningItem0", "awakeningItem1"];

const TEXTS = [
  "name",
  "role",
  ...PARTS,
  ...ATTRIBUTES,
  ...SLOTS.flatMap((slot) => [slot, `${slot}Name`, `${slot}About`]),
];

export const DraftScores = v.object({
  points: v.fallback(v.array(v.picklist(ATTRIBUTES)), []),
  knowledge: v.fallback(wholeSchema(0, HIGHEST_SCORE), USUAL_KNOWLEDGE),
  magic: v.fallback(v.boolean(), false),
});
export const CharacterDraft = v.object({
  ...Object.fromEntries(TEXTS.map((key) => [key, v.fallback(v.string(), "")])),
  ...Object.fromEntries(PLACES.map((place) => [place, v.fallback(CardOrNone, "")])),
  ...DraftScores.entries,
  /** Ties its deals on the table to it. */
  id: v.fallback(v.string(), () => world.newId()),
});

export function textAt(draft: Data, key: string): string {
  return String(draft[key]).trim();
}

export function cardsAt(draft: Data, places: string[]): string[] {
  return places.map((place) => textAt(draft, place));
}

export function blanked(keys: string[]): Data {
  return Object.fromEntries(keys.map((key) => [key, ""]));
}

/** Our own suggestions, in a new order each time. */
export function suggestedWords(key: string): string[] {
  return shuffled(localize(`suggest.${key}`).split("|"));
}

export function spreadHtml(draft: Data): Promise<string> {
  return renderTemplate("awakening/choosing", {
    cards: cardFaces(world, cardsAt(draft, PLACES)).map((face) => ({ face })),
    settled: true,
  });
}

export const { textField, selectField, toggleField } = fieldBuilders("awakening");
