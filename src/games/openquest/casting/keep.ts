import * as v from "valibot";
import { passes, PERCENTILE_GRADES } from "../../../dice";
import { dataChoice, defineAction, defineConsequence } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { interrupt } from "../conditions/endings";
import { castingsOf, concentrationOf, type SlowCasting, waiveCost } from "../conditions/slow-casting";
import { forcedTest, forcedTestContent, judgeTest, testDice, testFacts, testScores } from "../skills/rolling";
import { hasLostPayer } from "../spells/plan";
import { localize } from "../strings";
import { payFor } from "./completion";

/** Our ruling: a spell that is lost to a blow is free, unless the test was fumbled. */
const loseSpell = defineConsequence((world, actor: Character, ids: readonly string[], isFumbled: boolean) => {
  const lost = interrupt(world, actor, ids);
  const casting = castingAmong(actor, ids);
  if (!casting || !isFumbled || hasLostPayer(world, casting.terms.plan)) return { changes: lost };
  const { changes, requests } = payFor(casting.terms.plan);
  return { changes: [...lost, ...changes], requests };
});

/** Our ruling: a critical makes a casting free, as it would have at the start. */
const keepForFree = defineConsequence((world, actor: Character, ids: readonly string[]) => {
  const casting = castingAmong(actor, ids);
  return { changes: casting ? waiveCost(world, actor, casting) : [] };
});

/** Sorcery, for a caster who has been struck. `ids` are what they were casting or chanting then. */
export const keep = defineAction({
  id: "openquest.keep",
  followUp: true,
  passive: true,
  actor: asCharacter,
  choices: { ids: dataChoice(v.array(v.string())) },
  /** A chant has been paid for already, and a casting hasn't. */
  facts: { ...testFacts, isUnpaid: v.optional(v.boolean(), false) },
  verdicts: PERCENTILE_GRADES,

  lapses: ({ actor, choices: { ids } }) =>
    concentrationOf(actor).some((id) => ids.includes(id)) ? undefined : localize("refusals.notCasting"),

  snapshot: ({ actor, choices }) => ({
    facts: {
      test: forcedTest(actor, "sorcery", actor.system.modifiers.casting),
      isUnpaid: castingAmong(actor, choices.ids) !== undefined,
    },
    scores: testScores(actor, "sorcery", "casting"),
  }),
  dice: testDice,
  judge: judgeTest,

  resolve({ actor, choices: { ids }, verdict }) {
    if (!passes(verdict)) return { changes: [loseSpell(actor, ids, verdict === "fumble")] };
    return { changes: verdict === "critical" ? [keepForFree(actor, ids)] : [] };
  },

  cardContent(step) {
    const content = forcedTestContent("openquest.keep", step);
    const isFree = step.verdict === "critical" && step.facts.isUnpaid;
    return isFree ? { ...content, lines: [localize("actions.keep.free")] } : content;
  },
});

function castingAmong(actor: Character, ids: readonly string[]): SlowCasting | undefined {
  return castingsOf(actor).find(({ id }) => ids.includes(id));
}
