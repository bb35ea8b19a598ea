// The terms of a Willpower + Essence roll, which spells, countermagic and Workings share.
import * as v from "valibot";
import type { Parsed } from "../../core/actions/action";
import { wholeChoice } from "../../core/actions/choices";
import type { Field, Option } from "../../core/sheets/fields";
import { type Character, conditionWarnings, ratingOf } from "./characters";
import { type Pool, poolOf } from "./pools";
import { adjustments, BASE_DIFFICULTY, MEANS } from "./rules/difficulty";
import { ABILITIES, essenceOf, LEAST_WILLPOWER } from "./rules/scores";
import { wardDice } from "./wards";
import { optionsOf, pickField, selectField, warningsFor, wholeField } from "./words";

export const shiftChoice = v.optional(wholeChoice(-99, 99), 0);

export const termsChoices = {
  ability: v.optional(v.picklist(ABILITIES), "occult"),
  means: v.optional(v.array(v.picklist(MEANS)), []),
  modifier: shiftChoice,
  bonus: shiftChoice,
};
export type Terms = Parsed<typeof termsChoices> & { against?: string };

export function usualTerms({ system }: Character): Pick<Terms, "means"> {
  return { means: system.initiation > 0 ? ["initiation"] : [] };
}

/** With an actor, each Ability shows its rating. */
export function abilityOptions(actor?: Character): Option[] {
  const options = optionsOf("names", ABILITIES).toSorted((a, b) => a.label.localeCompare(b.label));
  return options.map((option) => ({ ...option, score: actor && String(ratingOf(actor, String(option.value))) }));
}

export function termsForm(actor: Character | undefined, prefix = "", means = optionsOf("means", MEANS)): Field[] {
  return [
    selectField(`${prefix}ability`, abilityOptions(actor)),
    pickField(`${prefix}means`, means),
    wholeField(`${prefix}modifier`, { min: -99, max: 99 }),
    wholeField(`${prefix}bonus`, { min: -99, max: 99 }),
  ];
}

/** `gate` is the Circle of a gate roll, which is harder above the sorcerer's tier. */
export function sorceryPool(actor: Character, terms: Terms, gate = 0, base = BASE_DIFFICULTY): Pool {
  const { tier, initiation, willpower } = actor.system;
  const caster = { tier, initiation, essence: essenceOf(actor.system), rating: ratingOf(actor, terms.ability) };
  return poolOf(
    actor,
    { willpower: willpower.max, essence: caster.essence, ward: wardDice(actor, terms.against), modifier: terms.bonus },
    { base, ...adjustments(caster, terms.means, gate), modifier: terms.modifier },
    terms.ability,
  );
}

export function sorceryWarnings(actor: Character): string[] {
  const { nature, willpower } = actor.system;
  const doubts = { uninitiated: nature !== "sorcerer", weakWill: willpower.max < LEAST_WILLPOWER };
  return [...conditionWarnings(actor), ...warningsFor(doubts, { name: actor.name })];
}
