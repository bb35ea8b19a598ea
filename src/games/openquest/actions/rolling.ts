// What every action that rolls a d100 shares.
import * as v from "valibot";
import type { Attempt, Told } from "../../../core/actions/action";
import type { Odds } from "../../../core/actions/forecast";
import type { Story } from "../../../core/chat/story";
import type { Field } from "../../../core/sheets/fields";
import { signed } from "../../../core/text";
import { bestOf, type PercentileGrade, percentileChance } from "../../../dice/percentile";
import type { Character } from "../characters";
import { gradeResult, PercentileRoll, testDice } from "../roll";
import { DIFFICULTIES, SKILLS } from "../rules/skills";
import { ending, isSecret, runningOn } from "../running";
import { optionsOf, say, selectField } from "../words";

/** `veiled`: the advantage is a secret sorcerer's doing, so the table is shown one die. */
const Test = v.object({ score: v.number(), advantage: v.boolean(), veiled: v.boolean() });
export type Test = v.InferOutput<typeof Test>;
export const testFacts = { test: Test };

export const skillChoice = v.picklist(SKILLS);
export const difficultyChoice = v.optional(v.picklist(Object.values(DIFFICULTIES)), 0);

export function skillField(actor: Character): Field {
  const field = selectField("skill", optionsOf("skills", SKILLS));
  const options = field.options.map((each) => ({ ...each, score: `${actor.system.skill(String(each.value))}%` }));
  return { ...field, options: options.toSorted((a, b) => a.label.localeCompare(b.label)) };
}

export function difficultyField(): Field {
  const options = Object.entries(DIFFICULTIES).map(([id, value]) => {
    return { value, label: say(`difficulties.${id}`), hint: value ? `${signed(value)}%` : undefined };
  });
  return { type: "select", name: "difficulty", label: say("fields.difficulty"), options };
}

/** A test that the character chooses to make, and so one that Focus helps. */
export function chosenTest(actor: Character, skill: string, modifier = 0): Test {
  const [focus] = runningOn(actor, "focus");
  return { score: actor.system.skill(skill, modifier), advantage: !!focus, veiled: !!focus && isSecret(focus) };
}

export function forcedTest(actor: Character, skill: string, modifier = 0): Test {
  return { score: actor.system.skill(skill, modifier), advantage: false, veiled: false };
}

/** The dice and the judging of a test. Advantage uses up the Focus that gave it. */
export function rolling(actor: Character, test: Test): Pick<Attempt<unknown, PercentileGrade>, "roll" | "spends" | "judge"> {
  const [focus] = test.advantage ? runningOn(actor, "focus") : [];
  return {
    roll: { ...PercentileRoll.against(test.score, test.advantage), hidden: test.veiled },
    spends: ending(actor, ({ id }) => id === focus?.id),
    judge: (faces) => bestOf(faces.flat(), test.score).grade,
  };
}

export function chanceOf({ score, advantage }: Test, holds?: (grade: PercentileGrade) => boolean): number {
  return percentileChance(score, advantage, holds && (({ grade }) => holds(grade)));
}

export function testOdds(test: Test): Odds[] {
  const label = say(test.advantage ? "forecast.underTwice" : "forecast.under", { score: test.score });
  return [
    { label, chance: chanceOf(test), tone: "good" },
    { label: say("grades.critical"), chance: chanceOf(test, (grade) => grade === "critical"), tone: "plain" },
    { label: say("grades.fumble"), chance: chanceOf(test, (grade) => grade === "fumble"), tone: "bad" },
  ];
}

export function tellTest(step: Told<unknown, { test: Test }, PercentileGrade>): Omit<Story, "title"> {
  const { score, veiled } = step.facts.test;
  const result = gradeResult(step.verdict);
  if (step.faces.length === 0) return { result };
  const dice = testDice(step.faces.flat(), score);
  return {
    result,
    dice: veiled && !step.actor?.isOwner ? dice.slice(0, 1) : dice,
    reckoning: step.insider ? say("against", { score }) : undefined,
  };
}
