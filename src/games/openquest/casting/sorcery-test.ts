// The test that begins a casting, alone or shared. Text, "Spell List and Casting Magic".
import * as v from "valibot";
import { passes, type PercentileGrade } from "../../../dice";
import {
  activeCombatant,
  type CardContext,
  type CardParts,
  type Change,
  defineConsequence,
  type Guarded,
  only,
  type Outcome,
  type Parsed,
  type Ref,
  set,
  startCondition,
  thoseWhoKnow,
  type World,
} from "../../../engine";
import type { Character } from "../characters";
import { staysPrivate } from "../conditions/running";
import { interrupt, SLOW_CASTING } from "../conditions/slow-casting";
import { formatRounds, ROUND } from "../durations";
import { chosenTest, type JudgedTest, spendFocus, testContent, testFacts } from "../skills/rolling";
import { billsOf, type CastingPlan, planName, shareOf } from "../spells/plan";
import { localize, refuse } from "../strings";
import { completeCasting, payFor } from "./completion";

export const castingFacts = {
  ...testFacts,
  /** The id that it has while it is under way. */
  id: v.string(),
  /** When a slow casting will end, or `null` for one that ends at once. */
  until: v.nullable(v.number()),
};
type CastingFacts = Parsed<typeof castingFacts>;

type JudgedCasting = JudgedTest & { actor: Ref<Character>; facts: CastingFacts };

/** A success and a fumble spend the points. A critical and a failure don't. */
export function costsPoints(grade: PercentileGrade): boolean {
  return grade === "success" || grade === "fumble";
}

/** Our ruling: a casting goes off at once, unless it is in a fight and takes more than a round. */
export function castingFactsFor(world: World, actor: Character, { build }: CastingPlan): CastingFacts {
  const isSlow = activeCombatant(world, actor) !== undefined && build.time > ROUND;
  return {
    test: chosenTest(world, actor, "sorcery"),
    id: world.newId(),
    until: isSlow ? world.time + build.time : null,
  };
}

/** Beginning a casting gives up the last one. Paying for it takes up any magic that was abandoned. */
export function castingSpends(world: World, actor: Character, plan: CastingPlan, isTested: boolean): Change[] {
  const spends = isTested ? spendFocus(world, actor) : [];
  spends.push(...interrupt(world, actor));
  if (billsOf(plan).has(actor.uuid)) spends.push(set(actor, "system.abandoned", false));
  return spends;
}

/** What comes of the test. Once a slow casting has ended, its test can no longer be overruled. */
export const beginCasting = defineConsequence(
  (world, actor: Character, plan: CastingPlan, step: JudgedCasting & CardContext): Outcome => {
    const { id, until } = step.facts;
    if (actor.system.endedCastings.includes(id)) refuse("ended");
    if (step.verdict === "fumble") return payFor(plan);
    if (step.verdict === "failure") return {};

    const free = step.verdict === "critical";
    if (until === null) return completeCasting(actor, plan, free);
    const casting = {
      id,
      name: planName(plan),
      source: plan.parts[0]?.payer,
      secret: staysPrivate(world, actor.uuid, step.audience),
      until: { time: until },
      terms: { plan, free },
    };
    return { changes: startCondition(world, actor, SLOW_CASTING, casting) };
  },
);

export function castingContent(step: JudgedCasting, plan: CastingPlan): CardParts {
  const content = { ...testContent(step), lines: castingLines(step, plan) };
  return step.faces.length > 0 ? content : { ...content, reckoning: localize("actions.cast.noTest") };
}

function castingLines({ actor, facts, verdict }: JudgedCasting, plan: CastingPlan): Guarded<string | undefined>[] {
  const lines: Guarded<string | undefined>[] = verdict === "success" ? [] : [localize(`actions.cast.${verdict}`)];
  if (facts.until === null || !passes(verdict)) return lines;

  lines.push(localize("actions.cast.slow", { time: formatRounds(plan.build.time) }));
  const cost = shareOf(plan, actor);
  if (cost > 0 && costsPoints(verdict)) lines.push(only(thoseWhoKnow(actor), localize("actions.cast.due", { cost })));
  return lines;
}
