// What every action that rolls 2d6 shares.
import * as v from "valibot";
import type { Told } from "../../../core/actions/action";
import { countChoice } from "../../../core/actions/choices";
import type { Forecast } from "../../../core/actions/forecast";
import type { Story } from "../../../core/chat/story";
import type { Throw } from "../../../core/rolls/throw";
import type { Field } from "../../../core/sheets/fields";
import { signed } from "../../../core/text";
import { dice, total } from "../../../dice/formula";
import { extremeOf, type TwoDiceGrade, TWO_DICE_GRADES } from "../../../dice/two-dice";
import { attributeName, type Character, isNpc, type Keepsake, keepsakesOf } from "../characters";
import { AttributeRoll, gradeResult } from "../roll";
import { type Attribute, ATTRIBUTES, edge, EDGE_CAP, rolledScore, weariness } from "../rules/attributes";
import { choiceField, maySay, pickField, say, warnIf, wholeField } from "../words";

export const attributeChoice = v.optional(v.picklist(ATTRIBUTES), "resourcefulness");

export const rollChoices = {
  attribute: attributeChoice,
  advantage: countChoice,
  disadvantage: countChoice,
  /** The Items and Affinities that help or hinder this time. */
  aids: v.optional(v.array(v.string()), []),
};

export interface Rolling {
  attribute: Attribute;
  advantage: number;
  disadvantage: number;
  aids: string[];
}

/** `rolled` is an Attribute, "knowledge" or "nothing". `terms` is what was added to the dice, by name. */
export const rollFacts = { rolled: v.string(), terms: v.record(v.string(), v.number()) };

export interface RollFacts {
  rolled: string;
  terms: Record<string, number>;
}

export const BARE: RollFacts = { rolled: "nothing", terms: {} };

function fitting(actor: Character, attribute: Attribute): Keepsake[] {
  return keepsakesOf(actor).filter(({ system }) => {
    const fits = isNpc(actor) || system.attribute === "any" || system.attribute === attribute;
    return fits && (system.modifier !== 0 || system.opposing !== 0);
  });
}

/** What the Items and Affinities in play come to, for this roll or for an opponent's. */
export function aidTotal(actor: Character, { attribute, aids }: Rolling, key: "modifier" | "opposing"): number {
  return fitting(actor, attribute)
    .filter(({ id, uuid, system }) => system.always || aids.some((aid) => aid === id || aid === uuid))
    .reduce((sum, { system }) => sum + system[key], 0);
}

function scoreOf(actor: Character, attribute: Attribute): number {
  return isNpc(actor) ? actor.system.knowledge : rolledScore(attribute, actor.system.attributes[attribute]);
}

/** `imposed` comes from an opponent's Items and Affinities. */
export function reckon(actor: Character, choices: Rolling, imposed = 0): RollFacts {
  const { attribute, advantage, disadvantage } = choices;
  const rolled = isNpc(actor) ? "knowledge" : attribute;
  const terms = {
    [rolled]: Math.round(scoreOf(actor, attribute)),
    edge: edge(advantage, disadvantage, aidTotal(actor, choices, "modifier") + imposed),
    exhaustion: weariness(rolled, actor.system.exhaustion),
  };
  return { rolled, terms };
}

export function modifierOf({ terms }: RollFacts): number {
  return Object.values(terms).reduce((sum, term) => sum + term, 0);
}

/** An NPC's dice and total together would give its Knowledge away. */
export function throwFor(actor: Character, facts: RollFacts, dc = 0): Throw {
  const hidden = isNpc(actor) && !actor.hasPlayerOwner;
  return { dice: dice(2, 6, modifierOf(facts)), type: AttributeRoll, options: dc ? { dc } : {}, hidden };
}

export function attributeField(actor?: Character): Field {
  const options = ATTRIBUTES.map((value) => {
    return { value, label: say(`short.${value}`), score: actor && signed(scoreOf(actor, value)) };
  });
  return choiceField("attribute", options);
}

export function edgeFields(): Field[] {
  return ["advantage", "disadvantage"].map((name) => wholeField(name, { half: true }));
}

export function rollFields(actor: Character, { attribute }: Rolling): Field[] {
  const aids = fitting(actor, attribute)
    .filter(({ system }) => !system.always)
    .map(({ id, name, system }) => ({ value: id, label: name, hint: signed(system.modifier) }));
  return [
    ...(isNpc(actor) ? [] : [attributeField(actor)]),
    ...edgeFields(),
    ...(aids.length > 0 ? [pickField("aids", aids)] : []),
  ];
}

function termsText({ rolled, terms }: RollFacts): string[] {
  return Object.entries(terms)
    .filter(([name, term]) => name === rolled || term !== 0)
    .map(([name, term]) => `${signed(term)} ${attributeName(name === "edge" && term < 0 ? "hindrance" : name)}`);
}

export function rollForecast(facts: RollFacts, warnings: string[]): Forecast {
  const isCapped = Math.abs(facts.terms.edge ?? 0) === EDGE_CAP;
  return { tags: ["2d6", ...termsText(facts)], warnings: [...warnings, ...warnIf(isCapped, "capped")] };
}

export function gradeOdds(chances: Record<TwoDiceGrade, number>): Forecast["odds"] {
  return TWO_DICE_GRADES.map((grade) => {
    const { text, tone } = gradeResult(grade);
    return { label: text, tone, chance: chances[grade] };
  });
}

export function winChance({ strong, success }: Record<TwoDiceGrade, number>): number {
  return strong + success;
}

/** The dice, their sum and any boon or bane, for those who may know the roller's scores. */
export function tellRoll({ actor, facts, faces, insider }: Told<unknown, RollFacts, unknown>): Omit<Story, "title"> {
  if (!insider || faces.length === 0) return { dice: [] };
  const extreme = extremeOf(faces.flat());
  const feedback = { label: say("draws.feedback"), action: "awakening.draw", choices: { kind: "feedback" } };
  const terms = termsText(facts);
  const sum = [total(faces), ...terms, `= ${total(faces, modifierOf(facts))}`];
  return {
    reckoning: terms.length > 0 ? sum.join(" ") : undefined,
    quote: extreme ? maySay(`extremes.${extreme}`) : undefined,
    offers: extreme === "bane" && facts.rolled === "iq" && actor ? [{ ...feedback, actor: actor.uuid }] : [],
  };
}
