import * as v from "valibot";
import { type Data, readCard } from "../../../../engine";
import { act, engineDoc, renderTemplate, world } from "../../../../foundry";
import type { WizardStep } from "../../../../ui";
import { localize, refuse } from "../../strings";
import { hasTwins, type Part, partOfSpread, upright } from "../../tarot/cards";
import { cardOptions } from "../../tarot/choices";
import { cardFaces, REVERSALS } from "../../tarot/faces";
import { PLACES } from "../../tarot/picked";
import { blanked, cardsAt, textAt, textField } from "./draft";

/** Deals one part of the spread, or lets it be picked by hand. */
export function dealCards(part: Part): WizardStep<Data> {
  const places = partOfSpread(part, PLACES);
  return {
    id: part,
    fills: places,
    needsGm: true,
    async page(draft) {
      const cards = places.map((place) => {
        const card = textAt(draft, place);
        return {
          place,
          face: cardFaces(world, [card])[0],
          options: cardOptions(world, "byHand", card, part !== "turn" && world.setting(REVERSALS)),
        };
      });
      const isTwice = hasTwins(cardsAt(draft, PLACES.slice(0, PLACES.indexOf(places.at(-1) ?? "") + 1)));
      return {
        html: await renderTemplate("awakening/dealt", { cards, sideways: part === "turn" }),
        fields: [textField(part, { long: true, label: localize(`questions.${part}`) })],
        complete: cardsAt(draft, places).every(Boolean) && !isTwice,
        warnings: isTwice ? [localize("refusals.sameCard")] : [],
      };
    },
    async randomise(draft) {
      const laid = cardsAt(draft, places);
      const [card, card2, card3] = laid.every(Boolean) ? [] : laid;
      const besides = cardsAt(draft, PLACES);
      const message =
        (await act("awakening.draw", null, { kind: part, card, card2, card3, besides, draft: draft.id })) ??
        refuse("noDeal");
      const dealt = v.parse(v.array(v.string()), readCard(engineDoc("ChatMessage", message))?.steps[0].facts?.cards);
      return Object.fromEntries(places.map((place, index) => [place, dealt[index]]));
    },
    async reconcile(draft) {
      const laid = cardsAt(draft, PLACES).map(upright);
      const isRepeat = (place: string): boolean => laid.indexOf(upright(textAt(draft, place))) < PLACES.indexOf(place);
      return blanked(places.filter(isRepeat));
    },
  };
}
