// What a character adds to 2d6.
import * as v from "valibot";
import { isNamedBy, type Parsed } from "../../../engine";
import { type Character, isNpc, type Keepsake, keepsakesOf } from "../characters";
import { type Attribute, netAdvantage, rolledScore } from "./attributes";

/** What was rolled, and what was added for it. */
export const modifierFacts = {
  /** An Attribute, "knowledge" or "nothing". */
  rolled: v.string(),
  /** Each amount that was added, under its key in `attributes` in `lang/`. */
  terms: v.record(v.string(), v.number()),
};
export type Modifiers = Parsed<typeof modifierFacts>;

export const BARE_DICE: Modifiers = { rolled: "nothing", terms: {} };

/** How someone goes about a roll. */
export interface Approach {
  attribute: Attribute;
  advantage: number;
  disadvantage: number;
  /** The Items and Affinities that help or hinder this time. */
  aids: string[];
}

/** With no Advantage or Disadvantage, and only the aids that always apply. */
export function plainApproach(attribute: Attribute): Approach {
  return { attribute, advantage: 0, disadvantage: 0, aids: [] };
}

/** The Items and Affinities that can bear on a roll of this Attribute. */
export function aidsFor(actor: Character, attribute: Attribute): Keepsake[] {
  return keepsakesOf(actor).filter(({ system }) => {
    const fits = isNpc(actor) || system.attribute === "any" || system.attribute === attribute;
    return fits && (system.modifier !== 0 || system.opposing !== 0);
  });
}

/** What the Items and Affinities in play come to, for this roll or for an opponent's. */
export function aidTotal(actor: Character, { attribute, aids }: Approach, key: "modifier" | "opposing"): number {
  return aidsFor(actor, attribute)
    .filter((item) => item.system.always || aids.some((aid) => isNamedBy(item, aid)))
    .reduce((sum, { system }) => sum + system[key], 0);
}

/** Text, "Rolling Attributes": an NPC rolls Knowledge for everything. */
export function scoreOf(actor: Character, attribute: Attribute): number {
  return isNpc(actor) ? actor.system.knowledge : rolledScore(attribute, actor.system.attributes[attribute]);
}

/** `imposed` comes from an opponent's Items and Affinities. */
export function modifiersFor(actor: Character, approach: Approach, imposed = 0): Modifiers {
  const { attribute, advantage, disadvantage } = approach;
  const rolled = isNpc(actor) ? "knowledge" : attribute;
  const terms = {
    [rolled]: Math.round(scoreOf(actor, attribute)),
    edge: netAdvantage(advantage, disadvantage, aidTotal(actor, approach, "modifier") + imposed),
    // Text, "Exhaustion": it weighs on every roll, besides what it takes from Nerve.
    exhaustion: 0 - actor.system.exhaustion,
  };
  return { rolled, terms };
}

export function sumOf({ terms }: Modifiers): number {
  return Object.values(terms).reduce((sum, term) => sum + term, 0);
}

/** What a plain roll of this Attribute adds now, with Exhaustion and whatever always applies. */
export function usualModifier(actor: Character, attribute: Attribute): number {
  return sumOf(modifiersFor(actor, plainApproach(attribute)));
}
