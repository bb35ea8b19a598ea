import { PERCENTILE_GRADES } from "../../../dice";
import { defineAction } from "../../../engine";
import { asCharacter } from "../characters";
import { secretHindranceWarnings } from "../conditions/helpless";
import { judgeTest, testDice } from "../skills/rolling";
import { localize } from "../strings";
import { partnerWarnings, sharedCastingChoices, sharingLapses } from "./sharing";
import {
  castingContent,
  castingFacts,
  castingFactsFor,
  castingOutcome,
  castingScores,
  castingSpends,
} from "./sorcery-test";

/** Our ruling: the caster of a blend's first spell rolls for everyone. */
export const lead = defineAction({
  id: "openquest.lead",
  followUp: true,
  actor: asCharacter,
  choices: sharedCastingChoices,
  facts: castingFacts,
  verdicts: PERCENTILE_GRADES,

  lapses: sharingLapses,
  snapshot: ({ world, actor, choices: { plan, calm } }) => ({
    facts: castingFactsFor(world, actor, plan),
    scores: castingScores(actor, plan, !calm),
    spends: castingSpends(world, actor, plan, !calm),
    warnings: [...secretHindranceWarnings(world, actor), ...partnerWarnings(world, actor, plan)],
  }),
  dice: (attempt) => (attempt.choices.calm ? undefined : testDice(attempt)),
  judge: judgeTest,
  resolve: (step) => castingOutcome(step, step.choices.plan),
  cardContent: (step) => ({ ...castingContent(step, step.choices.plan), title: localize("actions.lead.name") }),
});
