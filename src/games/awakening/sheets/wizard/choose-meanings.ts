import type { Data } from "../../../../engine";
import { renderTemplate, world } from "../../../../foundry";
import { shuffled, type WizardStep } from "../../../../ui";
import { mostMeanings } from "../../growth/rules";
import { localize, refuse, warnIf } from "../../strings";
import { cardFaces } from "../../tarot/faces";
import { PLACES } from "../../tarot/picked";
import { blanked, cardsAt, SLOTS, suggestedWords, textAt, textField } from "./draft";

export function typeOfSlot(slot: string): string {
  return slot.slice(0, -1);
}

/** A slot is empty once its card has left the spread. */
export function filledSlots(draft: Data, slots: string[]): string[] {
  return slots.filter((slot) => draft[slot] && cardsAt(draft, PLACES).includes(textAt(draft, slot)));
}

/** Marks the cards that become Meaningful NPCs and Items. */
export function chooseMeanings(isSidekick: boolean): WizardStep<Data> {
  const slots = SLOTS.filter((slot) => Number(slot.at(-1)) < mostMeanings(typeOfSlot(slot), isSidekick));
  const usual = slots.filter((slot) => slot.endsWith("0") || slot === "awakeningBond1");
  return {
    id: "meaning",
    fills: usual.flatMap((slot) => [slot, `${slot}Name`]),
    async page(draft) {
      const taken = filledSlots(draft, slots);
      const cards = cardFaces(world, cardsAt(draft, PLACES)).map((face) => {
        const holds = (type: string): boolean =>
          taken.some((slot) => typeOfSlot(slot) === type && draft[slot] === face.card);
        return { face, isBond: holds("awakeningBond"), isItem: holds("awakeningItem") };
      });
      const fields = taken.flatMap((slot) => {
        const [face] = cardFaces(world, [textAt(draft, slot)]);
        return [
          textField(`${slot}Name`, {
            label: localize(`meanings.${typeOfSlot(slot)}`),
            placeholder: localize("fields.name"),
            half: true,
          }),
          textField(`${slot}About`, { label: face?.name, placeholder: face?.prompt, half: true }),
        ];
      });
      return {
        html: await renderTemplate("awakening/choosing", { cards }),
        fields,
        complete: taken.every((slot) => textAt(draft, `${slot}Name`)),
        warnings: warnIf(!isSidekick && cards.filter(({ isBond }) => isBond).length < 2, "fewBonds"),
      };
    },
    async press(draft, { dataset: { type = "", card } }) {
      const ofType = slots.filter((slot) => typeOfSlot(slot) === type);
      const taken = filledSlots(draft, ofType);
      const same = taken.find((slot) => draft[slot] === card);
      if (same) return { [same]: "" };
      return { [ofType.find((slot) => !taken.includes(slot)) ?? refuse("noMore", { most: ofType.length })]: card };
    },
    async randomise(draft) {
      const cards = shuffled(cardsAt(draft, PLACES).filter(Boolean));
      const [people, things] = [suggestedWords("people"), suggestedWords("things")];
      const entries = usual.flatMap((slot): [string, unknown][] => [
        [slot, cards.pop()],
        [`${slot}Name`, (typeOfSlot(slot) === "awakeningBond" ? people : things).pop()],
      ]);
      return Object.fromEntries(entries);
    },
    reconcile: async (draft) => blanked(slots.filter((slot) => !filledSlots(draft, slots).includes(slot))),
  };
}
