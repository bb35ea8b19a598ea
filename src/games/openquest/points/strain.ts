import { passes, PERCENTILE_GRADES } from "../../../dice";
import { automaticRequest, defineAction, defineHarm, lapsesWithDeath, oneOfChoice, required } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { isDying } from "../conditions/running";
import { forcedSnapshot, judgeTest, testContent, testDice, testFacts } from "../skills/rolling";
import { localize } from "../strings";
import { fateOf, STRAINS } from "./rules";
import { passOut } from "./swoon";

/** They lie where they fell until the GM has spoken. */
const collapse = defineHarm((_world, actor: Character) => ({ isFatal: true, fells: !isDying(actor) }));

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
  snapshot: ({ actor }) => forcedSnapshot(actor, "resilience"),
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
