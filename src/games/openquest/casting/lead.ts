import { PERCENTILE_GRADES } from "../../../dice";
import { defineAction } from "../../../engine";
import { asCharacter } from "../characters";
import { judgeTest, testDice } from "../skills/rolling";
import { localize } from "../strings";
import { sharedCastingChoices } from "./sharing";
import { beginCasting, castingContent, castingFacts, castingFactsFor, castingSpends } from "./sorcery-test";

/** Our ruling: the caster of a blend's first spell rolls for everyone. */
export const lead = defineAction({
  id: "openquest.lead",
  followUp: true,
  actor: asCharacter,
  choices: sharedCastingChoices,
  facts: castingFacts,
  verdicts: PERCENTILE_GRADES,

  snapshot: ({ world, actor, choices: { plan, calm } }) => ({
    facts: castingFactsFor(world, actor, plan),
    spends: castingSpends(world, actor, plan, !calm),
  }),
  dice: (attempt) => (attempt.choices.calm ? undefined : testDice(attempt)),
  judge: judgeTest,
  resolve: (step) => ({ changes: [beginCasting(step.actor, step.choices.plan, step)] }),
  cardContent: (step) => ({ ...castingContent(step, step.choices.plan), title: localize("actions.lead.name") }),
});
