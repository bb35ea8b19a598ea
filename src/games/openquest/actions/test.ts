import * as v from "valibot";
import { defineAction, type Told } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import type { Story } from "../../../core/chat/story";
import { publicName } from "../../../core/public-face";
import { signed } from "../../../core/text";
import { bestOf, type PercentileGrade, type Graded, PERCENTILE_GRADES, opposedPercentile, percentileChance } from "../../../dice/percentile";
import { asCharacter, isCharacter, othersField, picked, showsMagic } from "../characters";
import { conditionWarnings } from "../running";
import { say } from "../words";
import { ask } from "./requests";
import {
  chanceOf,
  chosenTest,
  difficultyChoice,
  difficultyField,
  rolling,
  skillChoice,
  skillField,
  tellTest,
  type Test,
  testFacts,
  testOdds,
} from "./rolling";

const choices = { skill: v.optional(skillChoice, "perception"), difficulty: difficultyChoice };

/** On someone else's card, a secret sorcerer's Sorcery score would give them away. */
function tellSkill(step: Told<{ skill: string }, { test: Test }, PercentileGrade>): Story {
  const { actor, choices, insider } = step;
  const isOpen = choices.skill !== "sorcery" || (isCharacter(actor) && showsMagic(actor));
  return { title: say(`skills.${choices.skill}`), ...tellTest({ ...step, insider: insider && isOpen }) };
}

/** A skill test. Anyone in `targets` opposes it. */
export const test = defineAction({
  id: "openquest.test",
  choices: { ...choices, targets: targetsChoice },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,
  subject: asCharacter,
  form: (actor, { targets }) => [
    skillField(actor),
    difficultyField(),
    othersField(actor, targets, { label: say("fields.opponents") }),
  ],
  prepare(actor, { skill, difficulty, targets }, earlier) {
    const facts = earlier ?? { test: chosenTest(actor, skill, difficulty) };
    const opponents = picked(targets);
    return {
      facts,
      ...rolling(actor, facts.test),
      secret: skill === "sorcery" && actor.system.secret,
      forecast: {
        heading: { text: say(`skills.${skill}`) },
        odds: testOdds(facts.test),
        warnings: conditionWarnings(actor),
      },
      resolve(grade, faces) {
        const rival = { name: publicName(actor), skill, grade, face: bestOf(faces.flat(), facts.test.score).face };
        return { requests: opponents.map((opponent) => ask("contest", opponent, { rival })) };
      },
    };
  },
  prompt: (actor, { skill, difficulty }) => ({
    text: say(`skills.${skill}`) + (difficulty ? ` ${signed(difficulty)}%` : ""),
    answers: [{ label: say("actions.test.confirm"), chance: chanceOf(chosenTest(actor, skill, difficulty)) }],
  }),
  tell: tellSkill,
});

function winChance({ score, advantage }: Test, rival: Graded): number {
  return percentileChance(score, advantage, (own) => opposedPercentile(own, rival) === "a");
}

/** The answer to an opposed test, with whichever skill fits the story. */
export const contest = defineAction({
  id: "openquest.contest",
  followUp: true,
  choices: {
    ...choices,
    rival: v.object({ name: v.string(), skill: skillChoice, grade: v.picklist(PERCENTILE_GRADES), face: v.number() }),
  },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,
  subject: asCharacter,
  form: (actor) => [skillField(actor), difficultyField()],
  prepare(actor, { skill, difficulty, rival }, earlier) {
    const facts = earlier ?? { test: chosenTest(actor, skill, difficulty) };
    return {
      facts,
      ...rolling(actor, facts.test),
      forecast: { odds: [{ label: say("forecast.win"), chance: winChance(facts.test, rival), tone: "good" }] },
      resolve: () => ({}),
    };
  },
  prompt: (actor, { rival }) => ({
    text: say("actions.contest.name"),
    answers: [
      {
        label: say(`skills.${rival.skill}`),
        choices: { skill: rival.skill },
        chance: winChance(chosenTest(actor, rival.skill), rival),
      },
      { label: say("actions.contest.other"), ask: true },
    ],
  }),
  tell(step) {
    const { rival } = step.choices;
    const { face } = bestOf(step.faces.flat(), step.facts.test.score);
    const winner = opposedPercentile({ face, grade: step.verdict }, rival);
    const name = winner === "a" ? step.name : rival.name;
    const lines = [say(winner ? "actions.contest.wins" : "actions.contest.nobody", { name })];
    return { ...tellSkill(step), lines };
  },
});
