import { passes, PERCENTILE_GRADES } from "../../../dice";
import {
  adjust,
  automaticRequest,
  defineAction,
  defineConsequence,
  lapsesWithDeath,
  oneOfChoice,
  request,
  required,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { isDying } from "../conditions/running";
import { forcedTest, judgeTest, testContent, testDice, testFacts, testScores } from "../skills/rolling";
import { localize } from "../strings";
import { fateOf, STRAINS } from "./rules";
import { passOut } from "./swoon";

/** They lie where they fell until the GM has spoken. */
const collapse = defineConsequence((_world, actor: Character) => {
  const fell = Number(!isDying(actor));
  return {
    changes: [adjust(actor, "system.falls", fell)],
    requests: [request("openquest.die", actor, { falls: actor.system.falls + fell })],
  };
});

/** Resilience, for spending the last Magic Point or going beyond it. */
export const strainAction = defineAction({
  id: "openquest.strain",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { strain: required(oneOfChoice(STRAINS)) },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,

  lapses: lapsesWithDeath,
  snapshot: ({ actor }) => ({
    facts: { test: forcedTest(actor, "resilience") },
    scores: testScores(actor, "resilience"),
  }),
  dice: testDice,
  judge: judgeTest,

  resolve({ actor, choices, verdict }) {
    const fate = fateOf(choices.strain, passes(verdict));
    if (fate === "steady") return {};
    if (fate === "unconscious") return { requests: [automaticRequest("openquest.swoon", actor)] };
    return { changes: [collapse(actor), passOut(actor)] };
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
