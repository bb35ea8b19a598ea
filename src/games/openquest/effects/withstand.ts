import * as v from "valibot";
import { passes, PERCENTILE_GRADES } from "../../../dice";
import {
  automaticRequest,
  canAct,
  dataChoice,
  defineAction,
  lapsesWithDeath,
  oneOfChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { cannotDodge } from "../conditions/helpless";
import { Onward, wardedChoice } from "../fighting/warding";
import {
  chanceOf,
  forcedTest,
  judgeTest,
  modifierChoice,
  skillName,
  type SkillTest,
  testContent,
  testDice,
  testFacts,
  testScores,
} from "../skills/rolling";
import { SAVES } from "../skills/skills";
import { localize } from "../strings";

/** Our ruling: whoever couldn't dodge a blow can't dodge a spell. */
function testFor(
  world: World,
  actor: Character,
  { skill, modifier }: { skill: string; modifier: number },
): SkillTest | undefined {
  if (skill !== "dodge") return forcedTest(actor, skill, modifier);
  const isFree = canAct(world, actor) && !cannotDodge(actor);
  return isFree ? forcedTest(actor, skill, modifier + actor.system.modifiers.defence) : undefined;
}

/** The test against a home-made spell. Our ruling: a success avoids all of it. If not, the `onward` requests follow. */
export const withstand = defineAction({
  id: "openquest.withstand",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: {
    skill: oneOfChoice(SAVES),
    name: dataChoice(v.string()),
    onward: dataChoice(v.array(Onward)),
    modifier: modifierChoice,
    warded: wardedChoice,
  },
  facts: { ...testFacts, isHelpless: v.boolean() },
  verdicts: PERCENTILE_GRADES,

  lapses: lapsesWithDeath,
  snapshot({ world, actor, choices }) {
    const [test, { skill }] = [testFor(world, actor, choices), choices];
    if (!test) return { facts: { test: { score: 0, advantage: false, hidden: false }, isHelpless: true } };
    const scores = skill === "dodge" ? testScores(actor, skill, "defence") : testScores(actor, skill);
    return { facts: { test, isHelpless: false }, scores };
  },
  dice: (attempt) => (attempt.facts.isHelpless ? undefined : testDice(attempt)),
  judge: (thrown) => (thrown.facts.isHelpless ? "failure" : judgeTest(thrown)),

  resolve: ({ actor, choices: { onward, warded }, verdict }) => ({
    requests: passes(verdict)
      ? []
      : onward.map(({ action, choices }) => automaticRequest(action, actor, { ...choices, warded })),
  }),

  amend: () => ["modifier"],
  prompt({ world, actor, choices }) {
    const test = testFor(world, actor, choices);
    const answer = test
      ? { label: skillName(choices.skill), chance: chanceOf(test) }
      : { label: localize("defences.take") };
    return { text: localize("actions.withstand.prompt", { name: choices.name }), answers: [answer] };
  },
  cardContent: (step) => ({
    ...testContent(step),
    title: localize("actions.withstand.title", { skill: skillName(step.choices.skill), name: step.choices.name }),
    lines: [localize(passes(step.verdict) ? "actions.withstand.passed" : "actions.withstand.failed")],
  }),
});
