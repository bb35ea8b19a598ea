// What a character adds to 2d6.
import * as v from "valibot";
import { type Basis, basis, isNamedBy, type Parsed } from "../../../engine";
import { type Character, isNpc, type Keepsake, keepsakesOf } from "../characters";
import { type Attribute, netAdvantage, type Purpose, rolledScore } from "./attributes";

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
    return fits && system.worn && (system.modifier !== 0 || system.opposing !== 0);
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

/** Nerve rolls as it stands, so its rolls have a modifier of their own, which is no wound. An NPC has no Nerve. */
function modifierKeys(actor: Character, attribute: Attribute, purpose?: Purpose): ("rolls" | "nerve" | Purpose)[] {
  const isOfNerve = attribute === "nerve" && !isNpc(actor);
  return ["rolls", ...(isOfNerve ? [attribute] : []), ...(purpose ? [purpose] : [])];
}

/** The numbers that such a roll reads, for a snapshot's `scores`. */
export function scoresRead(actor: Character, attribute: Attribute, purpose?: Purpose): Basis[] {
  const own = isNpc(actor)
    ? basis(actor, "system.knowledge")
    : basis(actor, attribute === "iq" ? "system.attributes.iq.max" : `system.attributes.${attribute}.value`);
  return [own, ...modifierKeys(actor, attribute, purpose).map((key) => basis(actor, `system.modifiers.${key}`))];
}

/** `imposed` comes from an opponent's Items and Affinities. */
export function modifiersFor(actor: Character, approach: Approach, purpose?: Purpose, imposed = 0): Modifiers {
  const { attribute, advantage, disadvantage } = approach;
  const rolled = isNpc(actor) ? "knowledge" : attribute;
  const lasting = modifierKeys(actor, attribute, purpose).reduce((sum, key) => sum + actor.system.modifiers[key], 0);
  const terms = {
    [rolled]: Math.round(scoreOf(actor, attribute)),
    edge: netAdvantage(advantage, disadvantage, aidTotal(actor, approach, "modifier") + imposed),
    // Text, "Exhaustion": it weighs on every roll, besides what it takes from Nerve.
    exhaustion: 0 - actor.system.exhaustion,
    // Our ruling: conditions count outside the cap.
    ...(lasting !== 0 && { conditions: Math.round(lasting) }),
  };
  return { rolled, terms };
}

export function sumOf({ terms }: Modifiers): number {
  return Object.values(terms).reduce((sum, term) => sum + term, 0);
}

/** What a plain roll of this Attribute adds now, with Exhaustion and whatever always applies. */
export function usualModifier(actor: Character, attribute: Attribute, purpose?: Purpose): number {
  return sumOf(modifiersFor(actor, plainApproach(attribute), purpose));
}
