import * as v from "valibot";
import { passes, PERCENTILE_GRADES } from "../../../dice";
import { dataChoice, defineAction } from "../../../engine";
import { asCharacter } from "../characters";
import { forcedSnapshot, forcedTestContent, judgeTest, testDice, testFacts } from "../skills/rolling";
import { CastingPlan, planName } from "../spells/plan";
import { castDeed, payAndRelease } from "./completion";

/** Resilience, for a casting of twelve hours. Our ruling: a spell that is lost to it costs nothing. */
export const endure = defineAction({
  id: "openquest.endure",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { plan: dataChoice(CastingPlan), free: dataChoice(v.boolean()) },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,

  snapshot: ({ actor }) => forcedSnapshot(actor, "resilience"),
  dice: testDice,
  judge: judgeTest,
  resolve: ({ actor, choices: { plan, free }, verdict }) => (passes(verdict) ? payAndRelease(actor, plan, free) : {}),
  cardContent: (step) => ({
    ...forcedTestContent("openquest.endure", step),
    ...(passes(step.verdict) && castDeed(step.actor, planName(step.choices.plan))),
  }),
});
