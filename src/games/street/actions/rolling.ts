// What every action that rolls a save shares.
import * as v from "valibot";
import type { Attempt, Told } from "../../../core/actions/action";
import type { Odds } from "../../../core/actions/forecast";
import type { Story } from "../../../core/chat/story";
import type { Field } from "../../../core/sheets/fields";
import { total } from "../../../dice/formula";
import * as odds from "../../../dice/odds";
import { save } from "../../../dice/save";
import type { Character } from "../characters";
import { saveResult, SaveRoll } from "../roll";
import { ABILITIES, type Ability, type SaveVerdict } from "../rules/abilities";
import { say } from "../words";

export const abilityChoice = v.picklist(ABILITIES);
export const saveFacts = { score: v.number() };

interface SaveFacts {
  score: number;
}

export function abilityName(ability: Ability): string {
  return say(`values.abilities.${ability}`);
}

export function saveTitle(ability: Ability): string {
  return say("saveOf", { ability: abilityName(ability) });
}

/** With an actor, each ability shows its score. */
export function abilityField(label: string, actor?: Character): Field {
  const options = ABILITIES.map((value) => {
    return { value, label: abilityName(value), score: actor && String(actor.system.abilities[value]) };
  });
  return { type: "choice", name: "ability", label, options };
}

export function saveOdds(score: number): Odds {
  return { label: say("forecast.saveUnder", { score }), chance: odds.save(score), tone: "good" };
}

/** The dice and the judging of a save. An overruled card keeps the score that was rolled against. */
export function attemptSave(
  actor: Character,
  ability: Ability,
  earlier?: SaveFacts,
): Pick<Attempt<SaveFacts, SaveVerdict>, "facts" | "roll" | "judge"> {
  const score = earlier?.score ?? actor.system.abilities[ability];
  return {
    facts: { score },
    roll: SaveRoll.against(score),
    judge: (faces) => (save(total(faces), score) ? "success" : "failure"),
  };
}

export function reckoning({ facts, insider }: Told<unknown, SaveFacts, unknown>): string | undefined {
  return insider ? say("against", { score: facts.score }) : undefined;
}

export function tellSave(ability: Ability, step: Told<unknown, SaveFacts, SaveVerdict>): Story {
  return { title: saveTitle(ability), reckoning: reckoning(step), ...saveResult(step.verdict) };
}
