import * as v from "valibot";
import { passes, PERCENTILE_GRADES } from "../../../dice";
import { dataChoice, defineAction, defineConsequence } from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { castingsOf, interrupt } from "../conditions/slow-casting";
import { forcedTest, forcedTestContent, judgeTest, testDice, testFacts } from "../skills/rolling";
import { payFor } from "./completion";

/** Our ruling: a spell that is lost to a blow is free, unless the test was fumbled. */
const loseSpell = defineConsequence((world, actor: Character, ids: readonly string[], isFumbled: boolean) => {
  const lost = interrupt(world, actor, ids);
  const casting = castingsOf(actor).find(({ id }) => ids.includes(id));
  if (!casting || !isFumbled) return { changes: lost };
  const { changes, requests } = payFor(casting.terms.plan);
  return { changes: [...lost, ...changes], requests };
});

/** Sorcery, for a caster who has been struck. `ids` are what they were casting or chanting then. */
export const keep = defineAction({
  id: "openquest.keep",
  followUp: true,
  actor: asCharacter,
  choices: { ids: dataChoice(v.array(v.string())) },
  facts: testFacts,
  verdicts: PERCENTILE_GRADES,

  snapshot: ({ actor }) => ({ facts: { test: forcedTest(actor, "sorcery") } }),
  dice: testDice,
  judge: judgeTest,
  resolve: ({ actor, choices, verdict }) => ({
    changes: passes(verdict) ? [] : [loseSpell(actor, choices.ids, verdict === "fumble")],
  }),
  cardContent: (step) => forcedTestContent("openquest.keep", step),
});
