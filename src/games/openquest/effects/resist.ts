import * as v from "valibot";
import { passes, PERCENTILE_GRADES } from "../../../dice";
import {
  defineAction,
  defineConsequence,
  lapsesWithDeath,
  referenceChoice,
  required,
  stakesChoice,
  withStakes,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { endSpells, findRunning, isSecret, spellName } from "../conditions/running";
import {
  chanceOf,
  forcedTest,
  forcedTestContent,
  judgeTest,
  skillName,
  testDice,
  testFacts,
  testScores,
} from "../skills/rolling";
import { localize } from "../strings";

const throwOff = defineConsequence((world, actor: Character, id: string) => ({
  changes: endSpells(world, actor, [{ id }]),
}));

/** Text, "Spell List and Casting Magic": Resilience, to throw off Affliction or Compel. */
export const resist = defineAction({
  id: "openquest.resist",
  passive: true,
  actor: asCharacter,
  choices: { id: required(referenceChoice()), stakes: stakesChoice() },
  facts: { ...testFacts, wornOff: v.boolean() },
  verdicts: PERCENTILE_GRADES,

  lapses: ({ actor, choices }) =>
    findRunning(actor, choices.id) ? lapsesWithDeath({ actor }) : localize("lapses.wornOff"),

  snapshot({ world, actor, choices }) {
    const spell = findRunning(actor, choices.id);
    return {
      facts: { test: forcedTest(actor, "resilience"), wornOff: !spell },
      scores: testScores(actor, "resilience"),
      secret: spell && isSecret(world, spell),
    };
  },
  dice: (attempt) => (attempt.facts.wornOff ? undefined : testDice(attempt)),
  judge: judgeTest,
  resolve: ({ actor, choices, verdict }) =>
    passes(verdict) ? { changes: [throwOff(actor, choices.id)] } : withStakes({}, actor, choices.stakes),

  prompt({ world, actor, choices }) {
    const spell = findRunning(actor, choices.id);
    return {
      text: spell
        ? localize("actions.resist.prompt", { name: spellName(world, spell) })
        : localize("actions.resist.name"),
      answers: [{ label: skillName("resilience"), chance: chanceOf(forcedTest(actor, "resilience")) }],
    };
  },
  cardContent: (step) =>
    step.facts.wornOff ? { title: localize("actions.resist.over") } : forcedTestContent("openquest.resist", step),
});
