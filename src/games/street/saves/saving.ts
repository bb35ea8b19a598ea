// What every action that rolls a save shares.
import * as v from "valibot";
import { dice, type Faces, odds, save, SAVE_DIE, total } from "../../../dice";
import {
  type Answer,
  type Basis,
  basis,
  type CardParts,
  type Choosing,
  type FieldOption,
  type Guarded,
  type Mark,
  type Odds,
  oneOfChoice,
  only,
  type Parsed,
  type Ref,
  type Result,
  signed,
  thoseWhoKnow,
  type Throw,
  wholeChoice,
} from "../../../engine";
import type { Character } from "../characters";
import { localize } from "../strings";
import { ABILITIES, type Ability, type SaveVerdict } from "./abilities";

/** An overruled card keeps the score that was rolled against. */
export const saveFacts = { score: v.number() };

/** Our ruling: it is added to the score, so more is easier. */
export const modifierChoice = wholeChoice({
  label: "modifier.label",
  hint: "modifier.hint",
  min: -SAVE_DIE,
  max: SAVE_DIE,
});

type SaveFacts = Parsed<typeof saveFacts>;

/** What someone must not roll over. */
export function saveScore({ system }: Character, ability: Ability, modifier = 0): number {
  return Math.max(0, system.abilities[ability] + system.modifiers.saves + modifier);
}

/** The numbers that make it up. */
export function saveBasis(actor: Character, ability: Ability): Basis[] {
  return [basis(actor, `system.abilities.${ability}`), basis(actor, "system.modifiers.saves")];
}

/** The same two, for a save against catastrophe. */
export function holdScore(actor: Character, ability: Ability): number {
  return saveScore(actor, ability, actor.system.modifiers.holding);
}

export function holdBasis(actor: Character, ability: Ability): Basis[] {
  return [...saveBasis(actor, ability), basis(actor, "system.modifiers.holding")];
}

export function saveSnapshot({
  actor,
  choices,
}: {
  actor: Character;
  choices: { ability: Ability; modifier: number };
}): { facts: SaveFacts; scores: Basis[] } {
  return {
    facts: { score: saveScore(actor, choices.ability, choices.modifier) },
    scores: saveBasis(actor, choices.ability),
  };
}

export function modifierTags({ modifier }: { modifier: number }): string[] {
  return modifier === 0 ? [] : [localize("modifier.tag", { by: signed(modifier) })];
}

export function abilityName(ability: Ability): string {
  return localize(`values.abilities.${ability}`);
}

export function saveTitle(ability: Ability): string {
  return localize("saveOf", { ability: abilityName(ability) });
}

/** With an actor, each ability shows its score. */
export function abilityOptions(actor?: Character): FieldOption[] {
  return ABILITIES.map((value) => {
    return { value, label: abilityName(value), score: actor && String(saveScore(actor, value)) };
  });
}

/** The ability that the actor saves with. */
export const ownAbilityChoice = oneOfChoice(ABILITIES, {
  label: "ability",
  style: "buttons",
  options: ({ actor }: Choosing<Character>) => abilityOptions(actor),
});

export function saveOdds(score: number): Odds {
  return { label: localize("preview.saveUnder", { score }), chance: odds.save(score), tone: "good" };
}

export function saveButton(score: number): Pick<Answer, "label" | "chance" | "chanceOf"> {
  return { label: localize("actions.save.answer"), chance: odds.save(score), chanceOf: "street.chances.save" };
}

export function saveDice({ facts: { score } }: { facts: SaveFacts }): Throw {
  return { dice: dice(1, SAVE_DIE), rollClass: "SaveRoll", options: { score } };
}

/** Text, "Core Mechanic: Saves": a d20 under the score succeeds. Our ruling: so does one that equals it. */
export function judgeSave({ facts, faces }: { facts: SaveFacts; faces: Faces }): SaveVerdict {
  return save(total(faces), facts.score) ? "success" : "failure";
}

export function saveResult(verdict: SaveVerdict): { result: Result; mark: Mark } {
  const text = localize(`verdicts.${verdict}`);
  if (verdict === "success") return { result: { text, tone: "good" }, mark: "counted" };
  return { result: { text, tone: "bad" }, mark: "failed" };
}

export function scoreReckoning({ actor, facts }: { actor: Ref; facts: SaveFacts }): Guarded<string | undefined> {
  return only(thoseWhoKnow(actor), localize("against", { score: facts.score }));
}

/** The die, the score and the result. */
export function saveContent(step: { actor: Ref; facts: SaveFacts; verdict: SaveVerdict }): CardParts {
  return { reckoning: scoreReckoning(step), ...saveResult(step.verdict) };
}
