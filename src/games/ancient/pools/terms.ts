// The terms of a Willpower + Essence roll, which spells, countermagic and Workings share.
import { type Choosing, type Chosen, manyOfChoice, oneOfChoice, wholeChoice, type World } from "../../../engine";
import { abilityOptions, type Character, ratingOf } from "../characters";
import { ABILITIES, essenceOf, LEAST_WILLPOWER } from "../scores";
import { wardDice } from "../spells/wards";
import { warnIf } from "../strings";
import { adjustments, BASE_DIFFICULTY, MEANS } from "./difficulty";
import { type Pool, poolOf, USUAL_DIFFICULTY } from "./pool";

/** The most that a modifier can add or take away. */
export const MAX_SHIFT = 99;

export function usualMeans({ system }: Character): string[] {
  return system.initiation > 0 ? ["initiation"] : [];
}

export const termsChoices = {
  ability: oneOfChoice(ABILITIES, {
    default: "occult",
    options: ({ actor }: Choosing<Character>) => abilityOptions(actor),
  }),
  means: manyOfChoice(MEANS, { labels: "means", suggest: ({ actor }: Choosing<Character>) => usualMeans(actor) }),
  /** Added to the difficulty. */
  modifier: wholeChoice({ min: -MAX_SHIFT, max: MAX_SHIFT }),
  /** Added to the dice. */
  bonus: wholeChoice({ min: -MAX_SHIFT, max: MAX_SHIFT }),
};

/** `against` is the uuid of someone whose ward may take dice. */
export type Terms = Chosen<typeof termsChoices> & { against?: string };

/** Text, "Steps to cast Spells/Workings". `gate` is the Circle of a gate roll, which is harder above the sorcerer's tier. */
export function sorceryPool(
  world: World,
  actor: Character,
  terms: Terms,
  { gate = 0, base = BASE_DIFFICULTY } = {},
): Pool {
  const { tier, initiation, willpower, modifiers } = actor.system;
  const essence = essenceOf(actor.system);
  const caster = { tier, initiation, essence, rating: ratingOf(actor, terms.ability) };
  return poolOf(
    actor,
    {
      willpower: willpower.max,
      essence,
      conditions: modifiers.sorcery,
      ...wardDice(world, actor, terms.against),
      modifier: terms.bonus,
    },
    { base, ...adjustments(caster, terms.means, gate), modifier: terms.modifier },
    terms.ability,
  );
}

export function sorceryWarnings(actor: Character): string[] {
  const { nature, willpower } = actor.system;
  return [
    ...warnIf(nature !== "sorcerer", "uninitiated", { name: actor.name }),
    ...warnIf(willpower.max < LEAST_WILLPOWER, "weakWill"),
  ];
}

/** The terms of any other roll. */
export const plainTermsChoices = {
  difficulty: wholeChoice({ max: MAX_SHIFT, default: USUAL_DIFFICULTY, half: false }),
  bonus: { ...termsChoices.bonus, half: false },
};
