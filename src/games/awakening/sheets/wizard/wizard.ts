import type { Data } from "../../../../engine";
import { world } from "../../../../foundry";
import type { WizardPlan, WizardStep } from "../../../../ui";
import { asPlayerCharacter } from "../../characters";
import { holdsAStory } from "../../growth/afresh";
import { warnIf } from "../../strings";
import { partOfSpread, PARTS } from "../../tarot/cards";
import { cardFaces } from "../../tarot/faces";
import { PLACES } from "../../tarot/picked";
import { chooseMeanings, filledSlots, typeOfSlot } from "./choose-meanings";
import { dealCards } from "./deal-cards";
import { cardsAt, CharacterDraft, SLOTS, spreadHtml, suggestedWords, textAt, textField } from "./draft";
import { spendAttributePoints, spendRest } from "./spend-points";

const nameCharacter: WizardStep<Data> = {
  id: "self",
  fills: ["name", "role"],
  page: async (draft) => ({
    html: await spreadHtml(draft),
    fields: [textField("name"), textField("role")],
    complete: textAt(draft, "name") !== "",
  }),
  randomise: async () => ({ name: suggestedWords("names")[0], role: suggestedWords("roles")[0] }),
};

/** Where the player has written nothing, the cards' own prompts stand in. */
function finish(draft: Data, sidekick: boolean): Data {
  const prompts = (cards: string[]): string =>
    cardFaces(world, cards)
      .map(({ prompt }) => prompt)
      .join(" ");
  const points = spendRest(draft, sidekick);
  const { name, role, knowledge, magic } = draft;
  const choices: Data = {
    name,
    role,
    knowledge,
    magic,
    sidekick,
    points,
    cards: cardsAt(draft, PLACES),
    draft: draft.id,
  };
  for (const part of PARTS) choices[part] = textAt(draft, part) || prompts(cardsAt(draft, partOfSpread(part, PLACES)));
  for (const id of points) choices[id] = textAt(draft, id) || suggestedWords(id)[0];
  choices.meanings = filledSlots(draft, SLOTS).map((slot) => {
    const card = textAt(draft, slot);
    return {
      type: typeOfSlot(slot),
      card,
      name: draft[`${slot}Name`],
      about: textAt(draft, `${slot}About`) || prompts([card]),
    };
  });
  return choices;
}

/** Text, "The Basic / Sidekick Character Sheet": a Sidekick draws only a Past. */
function wizardFor(isSidekick: boolean): WizardPlan<Data> {
  const laterParts = isSidekick ? [] : [dealCards("present"), dealCards("turn")];
  return {
    game: "awakening",
    action: "awakening.create",
    id: isSidekick ? "sidekickWizard" : "wizard",
    width: 800,
    draft: CharacterDraft,
    steps: [
      dealCards("past"),
      ...laterParts,
      chooseMeanings(isSidekick),
      spendAttributePoints(isSidekick),
      nameCharacter,
    ],
    start: (actor) => ({ role: asPlayerCharacter(actor).system.role }),
    finish: (draft) => ({ choices: finish(draft, isSidekick) }),
    warning: (actor) => warnIf(holdsAStory(asPlayerCharacter(actor)), "replaces", { name: actor.name })[0],
  };
}

export const neonateWizard = wizardFor(false);
export const sidekickWizard = wizardFor(true);
