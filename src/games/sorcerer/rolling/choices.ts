// The choices that several rolls have.
import * as v from "valibot";
import { MAX_DICE } from "../../../dice";
import {
  type Choice,
  type ChoiceTraits,
  type Choosing,
  type Data,
  type FieldOption,
  findOwnItem,
  type Guarded,
  type ItemDoc,
  itemsOf,
  only,
  referenceChoice,
  toggleChoice,
  wholeChoice,
} from "../../../engine";
import { type Character, gmOnlyIf, isDemon, isSorcerer, numberOf } from "../characters";
import { strongestAbility } from "../demons/abilities";
import { rollablesOf, type Score, scoreKey } from "../scores";
import { isInPlay } from "../setting/options";
import { labelled, labelOf, orNone, winName } from "../strings";
import { carriableWins } from "./victories";

export type Roller<Choices = Data> = Choosing<Character, Choices>;

export function diceChoice(traits: ChoiceTraits<number> & { min?: number; default?: number } = {}): Choice<number> {
  return wholeChoice({ max: MAX_DICE, ...traits });
}

export const bonusChoice = diceChoice({ min: -MAX_DICE });

/** Dice that a GM adds while the roll waits on a card. No other dialog shows them. */
export const gmDiceChoice = diceChoice({ min: -MAX_DICE, when: () => false });

export function withSword({ world }: Choosing): boolean {
  return isInPlay(world, "sword");
}

/** The hotbar names an item by its id, which is then `picked`. */
export function itemOptions(items: readonly ItemDoc[], picked?: unknown): FieldOption[] {
  return items.map(({ id, uuid, name }) => ({ value: id === picked ? id : uuid, label: name }));
}

export function tokenOptions({ actor }: Roller): FieldOption[] {
  return orNone(itemOptions(itemsOf(actor, "sorcererToken")));
}

export function scoreOptions({ world, actor }: Roller): Guarded<FieldOption>[] {
  return rollablesOf(world, actor).map(({ value, label, dice }) => {
    return { value, label, score: only(gmOnlyIf(isDemon(actor) || value === "grace"), String(dice), "") };
  });
}

/** A score or a Past, which is `usual` if it is left blank. Starting the roll from a Past's row picks that Past. */
export function scoreChoice(usual: Score): Choice<string> {
  const choice = referenceChoice({
    options: scoreOptions,
    suggest: ({ actor, choices }: Roller) => findOwnItem(actor, "sorcererPast", String(choices.item))?.uuid ?? usual,
  });
  return {
    ...choice,
    schema: v.pipe(
      choice.schema,
      v.transform((picked) => picked || usual),
    ),
  };
}

/** What anyone can add to a pool, whether they act or answer. */
export const extraDiceChoices = {
  carry: referenceChoice({
    options: ({ world, actor }: Roller) =>
      orNone(carriableWins(world, actor).map((win) => ({ value: win.id, label: winName(win) }))),
  }),
  bonus: bonusChoice,
  price: toggleChoice({
    label: ({ world, actor }: Roller) =>
      labelled(labelOf(scoreKey(world, actor, "price")), `−${numberOf(actor, "price")}`),
    hint: ({ actor }: Roller) => (isSorcerer(actor) && actor.system.priceIs) || undefined,
    when: ({ actor }: Roller) => numberOf(actor, "price") > 0,
  }),
};

/** Those of every roll. A test has no others in common with the rest. */
export const testChoices = { bonus: bonusChoice, boon: gmDiceChoice };

/** Those of every roll that is an action. */
export const actionChoices = {
  ...extraDiceChoices,
  boon: gmDiceChoice,
  boost: toggleChoice({ when: ({ world, actor }: Roller) => strongestAbility(world, actor, "boost") }),
  token: referenceChoice({ options: tokenOptions, when: withSword }),
  worsen: toggleChoice({ when: (choosing: Roller) => withSword(choosing) && isSorcerer(choosing.actor) }),
};
