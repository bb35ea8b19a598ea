import * as v from "valibot";
import { type Graded, opposedPercentile, PERCENTILE_GRADES, percentileChance } from "../../../dice";
import { basis, dataChoice, defineAction, only, ownersOf } from "../../../engine";
import { asCharacter, isOpenSorcerer } from "../characters";
import { secretHindranceWarnings } from "../conditions/helpless";
import { localize } from "../strings";
import {
  bestDie,
  chosenTest,
  difficultyChoice,
  isVeiledTest,
  judgeTest,
  modifierChoice,
  skillChoice,
  skillContent,
  skillName,
  type SkillTest,
  spendFocus,
  testDice,
  testFacts,
  testScores,
} from "./rolling";

const Rival = v.object({
  name: v.string(),
  skill: v.string(),
  grade: v.picklist(PERCENTILE_GRADES),
  face: v.number(),
  /** If their own test was private, the uuid whose owners alone may know the name. */
  knownTo: v.optional(v.string()),
});

/** The answer to an opposed test, with whichever skill fits the story. */
export const contest = defineAction({
  id: "openquest.contest",
  followUp: true,
  actor: asCharacter,
  choices: {
    skill: skillChoice("perception"),
    difficulty: difficultyChoice,
    modifier: modifierChoice,
    rival: dataChoice(Rival),
  },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,

  snapshot: ({ world, actor, choices: { skill, difficulty, modifier } }) => ({
    facts: { test: chosenTest(world, actor, skill, difficulty + modifier) },
    // The row is public, and what counts for Sorcery alone would name the skill.
    scores:
      skill === "sorcery" && !isOpenSorcerer(actor)
        ? [basis(actor, "system.modifiers.tests")]
        : testScores(actor, skill),
    spends: spendFocus(world, actor),
    warnings: secretHindranceWarnings(world, actor),
  }),
  preview: ({ choices, facts }) => ({
    odds: [{ label: localize("preview.win"), chance: winChance(facts.test, choices.rival), tone: "good" }],
  }),
  dice: testDice,
  judge: judgeTest,

  prompt({ world, actor, choices: { rival } }) {
    const { skill } = rival;
    return {
      text: localize("actions.contest.name"),
      answers: [
        { label: skillName(skill), choices: { skill }, chance: winChance(chosenTest(world, actor, skill), rival) },
        { label: localize("actions.contest.other"), opensDialog: true },
      ],
    };
  },

  cardContent(step) {
    const { actor, choices } = step;
    const { rival } = choices;
    const ownSide = isVeiledTest(step) ? ownersOf(actor) : "everyone";
    const rivalSide = rival.knownTo ? ownersOf({ uuid: rival.knownTo }) : "everyone";
    const say = (verb: string, { name }: { name: string }): string => localize(`actions.contest.${verb}`, { name });
    const lines = {
      a: only(ownSide, say("wins", actor), only(rivalSide, say("loses", rival))),
      b: only(rivalSide, say("wins", rival), say("loses", actor)),
    };
    const winner = opposedPercentile({ face: bestDie(step).face, grade: step.verdict }, rival);
    const content = skillContent(step);
    return {
      ...content,
      // Its row can't be a secret, since the rival must learn how it went.
      title: only(ownSide, content.title, localize("actions.contest.name")),
      result: only(ownSide, content.result),
      lines: [winner ? lines[winner] : localize("actions.contest.nobody")],
    };
  },
});

function winChance({ score, advantage }: SkillTest, rival: Graded): number {
  return percentileChance(score, advantage, (own) => opposedPercentile(own, rival) === "a");
}
