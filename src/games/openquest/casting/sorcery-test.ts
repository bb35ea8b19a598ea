// The test that begins a casting, alone or shared. Text, "Spell List and Casting Magic".
import * as v from "valibot";
import { passes, type PercentileGrade } from "../../../dice";
import {
  activeCombatant,
  type Basis,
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
import { type Character, mpOf } from "../characters";
import { endEverywhere, hasIdIn, Notice, noticeRequest, noticesOf } from "../conditions/endings";
import { staysPrivate } from "../conditions/running";
import { concentrationOf, SLOW_CASTING } from "../conditions/slow-casting";
import { formatCastingTime, ROUND } from "../durations";
import { strainOf } from "../points/rules";
import { chosenTest, type JudgedTest, spendFocus, testContent, testFacts, testScores } from "../skills/rolling";
import { LONGEST_CASTING } from "../spells/build";
import { billsOf, castersOf, type CastingPlan, isSecretPlan, planName, shareOf } from "../spells/plan";
import { localize, refuse } from "../strings";
import { castDeed, completeCasting, payFor } from "./completion";

export const castingFacts = {
  ...testFacts,
  /** The id that it has while it is under way. */
  id: v.string(),
  /** When a slow casting will end, or `null` for one that ends at once. */
  until: v.nullable(v.number()),
  /** The ids of the castings and chants that were given up for it, and whom its card tells. Format 1 kept neither. */
  givenUp: v.optional(v.array(v.string())),
  notices: v.optional(v.array(Notice), []),
};
type CastingFacts = Parsed<typeof castingFacts>;

type JudgedCasting = JudgedTest & { actor: Ref<Character>; facts: CastingFacts };

/** A success and a fumble spend the points. A critical and a failure don't. */
export function costsPoints(grade: PercentileGrade): boolean {
  return grade === "success" || grade === "fumble";
}

/** Our ruling: a casting goes off at once, unless it is in a fight and takes more than a round. */
export function castingFactsFor(world: World, actor: Character, plan: CastingPlan): CastingFacts {
  const { build } = plan;
  const givenUp = givenUpFor(world, actor, plan);
  const isSlow = activeCombatant(world, actor) !== undefined && build.time > ROUND;
  return {
    test: chosenTest(world, actor, "sorcery", actor.system.modifiers.casting + (plan.modifier ?? 0)),
    id: world.newId(),
    until: isSlow ? world.time + build.time : null,
    givenUp,
    notices: givenUp.length > 0 && isSecretPlan(world, actor, plan) ? noticesOf(world, actor, hasIdIn(givenUp)) : [],
  };
}

/** Resilience counts wherever the builder shows the odds of it. */
export function castingScores(actor: Character, plan: CastingPlan, isTested: boolean): Basis[] {
  const isAtRisk = plan.build.time >= LONGEST_CASTING || strainOf(mpOf(actor), shareOf(plan, actor)) !== null;
  return [
    ...(isTested ? testScores(actor, "sorcery", "casting") : []),
    ...(isAtRisk ? testScores(actor, "resilience") : []),
  ];
}

/** Beginning a casting gives up the last one, for each who shares it. */
function givenUpFor(world: World, actor: Character, plan: CastingPlan): string[] {
  return castersOf(world, actor, plan).flatMap(concentrationOf);
}

/** Paying for a casting takes up any magic that was abandoned. */
export function castingSpends(world: World, actor: Character, plan: CastingPlan, isTested: boolean): Change[] {
  const payers = castersOf(world, actor, plan).filter(({ uuid }) => billsOf(plan).has(uuid));
  const [givenUp, onSecretCard] = [givenUpFor(world, actor, plan), isSecretPlan(world, actor, plan)];
  return [
    ...(isTested ? spendFocus(world, actor) : []),
    ...(givenUp.length > 0 ? endEverywhere(world, actor, hasIdIn(givenUp), { onSecretCard }).changes : []),
    ...payers.map((payer) => set(payer, "system.abandoned", false)),
  ];
}

/** What comes of the test. */
export function castingOutcome(step: JudgedCasting & CardContext, plan: CastingPlan): Outcome {
  return { changes: [beginCasting(step.actor, plan, step)], requests: step.facts.notices.map(noticeRequest) };
}

/** Once a slow casting has ended, or another has begun, its test can no longer be overruled. */
const beginCasting = defineConsequence(
  (world, actor: Character, plan: CastingPlan, step: JudgedCasting & CardContext): Outcome => {
    const { id, until, givenUp } = step.facts;
    if (actor.system.endedCastings.includes(id)) refuse("ended");
    if (step.verdict === "fumble") return payFor(plan);
    if (step.verdict === "failure") return {};

    const free = step.verdict === "critical";
    if (until === null) return completeCasting(actor, plan, free);
    const casters = castersOf(world, actor, plan);
    if (casters.flatMap(concentrationOf).some((held) => held !== id && givenUp?.includes(held) === false))
      refuse("superseded");
    const casting = {
      id,
      source: plan.parts[0]?.payer,
      secret: staysPrivate(world, actor.uuid, step.audience),
      until: { time: until },
      terms: { plan, free },
    };
    const changes = casters.flatMap((caster) => {
      // A partner's goes by their own spells, as the lead's may be a secret.
      const parts = plan.parts.filter(({ payer }) => caster === actor || payer === caster.uuid);
      return startCondition(world, caster, SLOW_CASTING, { ...casting, name: planName({ parts }) });
    });
    return { changes };
  },
);

export function castingContent(
  step: JudgedCasting & { actor: { name: string } },
  plan: CastingPlan,
): CardParts & { lines: Guarded<string | undefined>[] } {
  const goesOff = passes(step.verdict) && step.facts.until === null && plan.build.time < LONGEST_CASTING;
  const content = {
    ...testContent(step),
    lines: castingLines(step, plan),
    ...(goesOff && castDeed(step.actor, planName(plan))),
  };
  return step.faces.length > 0 ? content : { ...content, reckoning: localize("actions.cast.noTest") };
}

function castingLines({ actor, facts, verdict }: JudgedCasting, plan: CastingPlan): Guarded<string | undefined>[] {
  const lines: Guarded<string | undefined>[] = verdict === "success" ? [] : [localize(`actions.cast.${verdict}`)];
  if (facts.until === null || !passes(verdict)) return lines;

  lines.push(localize("actions.cast.slow", { time: formatCastingTime(plan.build.time) }));
  const cost = shareOf(plan, actor);
  if (cost > 0 && costsPoints(verdict)) lines.push(only(thoseWhoKnow(actor), localize("actions.cast.due", { cost })));
  return lines;
}
