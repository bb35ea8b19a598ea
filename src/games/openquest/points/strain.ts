import { passes, PERCENTILE_GRADES } from "../../../dice";
import { automaticRequest, defineAction, oneOfChoice, request, required } from "../../../engine";
import { asCharacter } from "../characters";
import { forcedTest, judgeTest, testContent, testDice, testFacts } from "../skills/rolling";
import { localize } from "../strings";
import { fateOf, STRAINS } from "./rules";

/** Resilience, for spending the last Magic Point or going beyond it. */
export const strainAction = defineAction({
  id: "openquest.strain",
  followUp: true,
  actor: asCharacter,
  choices: { strain: required(oneOfChoice(STRAINS)) },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,

  snapshot: ({ actor }) => ({ facts: { test: forcedTest(actor, "resilience") } }),
  dice: testDice,
  judge: judgeTest,

  resolve({ actor, choices, verdict }) {
    const fate = fateOf(choices.strain, passes(verdict));
    if (fate === "steady") return {};
    return {
      requests: [fate === "dead" ? request("openquest.die", actor) : automaticRequest("openquest.swoon", actor)],
    };
  },

  cardContent(step) {
    const { strain } = step.choices;
    return {
      ...testContent(step),
      title: localize(`actions.strain.${strain}`),
      lines: [localize(`actions.strain.${fateOf(strain, passes(step.verdict))}`)],
    };
  },
});
