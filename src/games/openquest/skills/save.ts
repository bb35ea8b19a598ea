import { passes, PERCENTILE_GRADES } from "../../../dice";
import { defineAction, lapsesWithDeath, oneOfChoice, stakesChoice, withStakes } from "../../../engine";
import { asCharacter } from "../characters";
import { hasLostSpell } from "../conditions/running";
import { localize } from "../strings";
import {
  chanceOf,
  forcedSnapshot,
  forcedTest,
  judgeTest,
  modifierChoice,
  skillContent,
  skillName,
  testDice,
  testFacts,
  testOdds,
} from "./rolling";
import { SAVES } from "./skills";

/** The test that keeps a condition off, or ends one. It is forced on them, so Focus neither helps nor is spent. */
export const save = defineAction({
  id: "openquest.save",
  passive: true,
  actor: asCharacter,
  choices: { skill: oneOfChoice(SAVES, { labels: "skills" }), modifier: modifierChoice, stakes: stakesChoice() },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,

  lapses: ({ world, actor, choices: { stakes } }) =>
    stakes?.conditions?.some((each) => hasLostSpell(world, actor, each))
      ? localize("lapses.wornOff")
      : lapsesWithDeath({ actor }),

  snapshot: ({ actor, choices: { skill, modifier } }) => forcedSnapshot(actor, skill, modifier),
  preview: ({ facts }) => ({ odds: testOdds(facts.test) }),
  dice: testDice,
  judge: judgeTest,
  resolve: ({ actor, choices, verdict }) => withStakes({}, actor, choices.stakes, { saved: passes(verdict) }),

  amend: () => ["modifier"],
  prompt: ({ actor, choices: { skill, modifier } }) => ({
    text: localize("actions.save.name"),
    answers: [{ label: skillName(skill), chance: chanceOf(forcedTest(actor, skill, modifier)) }],
  }),
  cardContent: skillContent,
});
