// What every action that rolls a save shares.
import * as v from "valibot";
import { dice, type Faces, odds, save, SAVE_DIE, total } from "../../../dice";
import {
  type Answer,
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
  thoseWhoKnow,
  type Throw,
} from "../../../engine";
import type { Character } from "../characters";
import { localize } from "../strings";
import { ABILITIES, type Ability, type SaveVerdict } from "./abilities";

/** An overruled card keeps the score that was rolled against. */
export const saveFacts = { score: v.number() };

type SaveFacts = Parsed<typeof saveFacts>;

export function abilityName(ability: Ability): string {
  return localize(`values.abilities.${ability}`);
}

export function saveTitle(ability: Ability): string {
  return localize("saveOf", { ability: abilityName(ability) });
}

/** With an actor, each ability shows its score. */
export function abilityOptions(actor?: Character): FieldOption[] {
  return ABILITIES.map((value) => {
    return { value, label: abilityName(value), score: actor && String(actor.system.abilities[value]) };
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

export function saveButton(score: number): Pick<Answer, "label" | "chance"> {
  return { label: localize("actions.save.name"), chance: odds.save(score) };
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
