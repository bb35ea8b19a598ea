// What every action that rolls 2d6 shares.
import * as v from "valibot";
import { dice, extremeOf, type Faces, total, TWO_DICE_GRADES, type TwoDiceGrade, twoDiceGrades } from "../../../dice";
import {
  type CardParts,
  isDead,
  type Odds,
  type Offer,
  only,
  type Parsed,
  type Preview,
  type Ref,
  type Result,
  thoseWhoKnow,
  type Throw,
  type World,
} from "../../../engine";
import { amountOf, type Character, findCharacter, isGmsOwn } from "../characters";
import { localize, warnIf } from "../strings";
import { ADVANTAGE_CAP } from "./attributes";
import { modifierFacts, type Modifiers, sumOf } from "./modifiers";

export const rollFacts = {
  ...modifierFacts,
  /** An NPC's dice and total together would give its Knowledge away. */
  hiddenDice: v.boolean(),
};
export type RollFacts = Parsed<typeof rollFacts>;

export function rollFactsOf(actor: Character, modifiers: Modifiers): RollFacts {
  return { ...modifiers, hiddenDice: isGmsOwn(actor) };
}

/** The Roll is told its `dc` only if players may know it. */
export function attributeDice(facts: RollFacts, dc = 0): Throw {
  const options: Throw["options"] = dc ? { dc } : {};
  return { dice: dice(2, 6, sumOf(facts)), rollClass: "AttributeRoll", options, hidden: facts.hiddenDice };
}

export function rolledTotal({ facts, faces }: { facts: Modifiers; faces: Faces }): number {
  return total(faces, sumOf(facts));
}

const TONES = { strong: "good", success: "good", partial: "plain", failure: "bad" } as const;

export function gradeResult(grade: TwoDiceGrade): Result {
  return { text: localize(`grades.${grade}`), tone: TONES[grade] };
}

export function gradeOdds(modifier: number, dc: number): Odds[] {
  const chances = twoDiceGrades(modifier, dc);
  return TWO_DICE_GRADES.map((grade) => {
    const { text, tone } = gradeResult(grade);
    return { label: text, tone, chance: chances[grade] };
  });
}

export function winChance({ strong, success }: Record<TwoDiceGrade, number>): number {
  return strong + success;
}

function termLabels({ rolled, terms }: Modifiers): string[] {
  return Object.entries(terms)
    .filter(([name, term]) => name === rolled || term !== 0)
    .map(([name, term]) => amountOf(term, name === "edge" && term < 0 ? "hindrance" : name));
}

export function rollPreview(modifiers: Modifiers): Pick<Preview, "tags" | "warnings"> {
  const isCapped = Math.abs(modifiers.terms.edge ?? 0) === ADVANTAGE_CAP;
  return { tags: [localize("twoDice"), ...termLabels(modifiers)], warnings: warnIf(isCapped, "capped") };
}

/** Text, "Mechanic: Magical Feedback": magic that goes badly wrong can call for a card. */
export function feedbackOffer(caster: string, label = localize("draws.feedback")): Offer {
  return { label, action: "awakening.draw", choices: { kind: "feedback" }, actor: caster };
}

export interface ThrownStep {
  world: World;
  actor: Ref;
  facts: Modifiers;
  faces: Faces;
}

/** The dice, their sum and any boon or bane (Text, "The Extremes"), for those who may know the roller's scores. */
export function rollContent(step: ThrownStep): Omit<CardParts, "title"> {
  const { world, actor, facts, faces } = step;
  if (faces.length === 0) return { dice: [] };
  const knowers = thoseWhoKnow(actor);
  const extreme = extremeOf(faces.flat());
  const terms = termLabels(facts);
  const sum = [total(faces), ...terms, `= ${rolledTotal(step)}`].join(" ");
  const roller = findCharacter(world, actor.uuid);
  const invitesFeedback = extreme === "bane" && facts.rolled === "iq" && roller && !isDead(roller);
  return {
    dice: only(knowers, undefined, []),
    reckoning: terms.length > 0 ? only(knowers, sum) : undefined,
    quote: extreme ? only(knowers, [localize(`extremes.${extreme}`)]) : undefined,
    offers: invitesFeedback ? [only(knowers, feedbackOffer(actor.uuid))] : [],
  };
}
