import { PERCENTILE_GRADES } from "../../../dice";
import { type ActorDoc, type Data, defineAction, request, signed, targetsChoice } from "../../../engine";
import { asCharacter, isOpenSorcerer } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import { localize } from "../strings";
import {
  bestDie,
  chanceOf,
  chosenTest,
  difficultyChoice,
  judgeTest,
  modifierChoice,
  skillChoice,
  skillContent,
  skillName,
  spendFocus,
  testDice,
  testFacts,
  testOdds,
  testScores,
} from "./rolling";

/** Only a secret sorcerer's would stand out, if others who show no magic rolled theirs in the open. */
function isSecretTest(actor: ActorDoc, { skill }: Data): boolean {
  return skill === "sorcery" && !isOpenSorcerer(asCharacter(actor));
}

/** A skill test. Anyone in `targets` opposes it, with `openquest.contest`. */
export const testAction = defineAction({
  id: "openquest.test",
  actor: asCharacter,
  choices: {
    skill: skillChoice("perception"),
    difficulty: difficultyChoice,
    modifier: modifierChoice,
    targets: targetsChoice({ label: "fields.opponents", others: true }),
  },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,
  secretRequests: isSecretTest,

  snapshot: ({ world, actor, choices: { skill, difficulty, modifier } }) => ({
    facts: { test: chosenTest(world, actor, skill, difficulty + modifier) },
    scores: testScores(actor, skill),
    spends: spendFocus(world, actor),
    secret: isSecretTest(actor, { skill }),
    warnings: conditionWarnings(world, actor),
  }),
  preview: ({ choices, facts }) => ({ heading: { text: skillName(choices.skill) }, odds: testOdds(facts.test) }),
  dice: testDice,
  judge: judgeTest,

  resolve(step) {
    const { actor, choices, verdict } = step;
    const veil = step.audience.whisper.length > 0 && { knownTo: actor.uuid };
    const rival = { name: actor.name, skill: choices.skill, grade: verdict, face: bestDie(step).face, ...veil };
    return { requests: choices.targets.map((uuid) => request("openquest.contest", { uuid }, { rival })) };
  },

  prompt({ world, actor, choices: { skill, difficulty, modifier } }) {
    const added = difficulty + modifier;
    return {
      text: added ? `${skillName(skill)} ${signed(added)}%` : skillName(skill),
      answers: [{ label: localize("actions.test.confirm"), chance: chanceOf(chosenTest(world, actor, skill, added)) }],
    };
  },
  cardContent: skillContent,
});
