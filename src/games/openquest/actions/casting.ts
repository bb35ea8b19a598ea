// The course of a casting, from its Sorcery test to its price and its release.
import * as v from "valibot";
import type { Attempt, Outcome, Parsed, Told } from "../../../core/actions/action";
import type { Story } from "../../../core/chat/story";
import { fighting } from "../../../core/fights";
import { adjust, set, setListed } from "../../../core/ledger/change";
import { type PercentileGrade, passes } from "../../../dice/percentile";
import { type Character, charactersAt, CHARGE } from "../characters";
import type { Plan } from "../data/records";
import { INSTANT, ROUND, VIGIL } from "../rules/spells";
import { breakingOff, CASTINGS, isHushed, now } from "../running";
import { deny, rounds, say } from "../words";
import { billsOf } from "./builder";
import { next } from "./requests";
import { chosenTest, rolling, tellTest, testFacts } from "./rolling";

/** `until` is when a slow casting will end, and `null` for one that ends at once. */
export const castingFacts = { ...testFacts, id: v.string(), until: v.nullable(v.number()) };
type Facts = Parsed<typeof castingFacts>;

/** Whether any of those who cast it is a secret sorcerer. */
export function isSecretPlan(actor: Character, plan: Plan): boolean {
  return [actor, ...charactersAt([...billsOf(plan).keys()])].some(({ system }) => system.secret);
}

/** Each sorcerer pays in a step of their own, which a GM can overrule. An item just gives up its points. */
export function paying(plan: Plan): Required<Pick<Outcome, "changes" | "requests">> {
  const bills = [...billsOf(plan)].filter(([, amount]) => amount > 0);
  return {
    changes: bills.flatMap(([uuid, amount]) => (uuid.includes(".Item.") ? adjust({ uuid }, CHARGE, -amount) : [])),
    requests: bills.flatMap(([uuid, amount]) => charactersAt([uuid]).map((payer) => next("pay", payer, { amount }))),
  };
}

/** The casting has run its time. */
export function completing(actor: Character, plan: Plan, free: boolean, endured = false): Outcome<never> {
  if (plan.build.time === VIGIL && !endured) return { requests: [next("endure", actor, { plan, free })] };
  const { changes, requests } = free ? { changes: [], requests: [] } : paying(plan);
  const isJustTold =
    plan.build.targets === "1" && plan.parts.every(({ kind }) => kind !== "blast" && INSTANT.includes(kind));
  return { changes, requests: isJustTold ? requests : [...requests, releasing(actor, plan)] };
}

export function releasing(actor: Character, { at, ...rest }: Plan): ReturnType<typeof next> {
  return next("release", actor, { ...rest, targets: at });
}

/** The Sorcery test, or none when `calm`, and all that follows from it. */
export function attemptCasting(actor: Character, plan: Plan, calm: boolean, earlier?: Facts): Attempt<Facts, PercentileGrade> {
  if (earlier && actor.system.past.includes(earlier.id)) deny("ended");
  const { time } = plan.build;
  const { test, id, until } = earlier ?? {
    test: chosenTest(actor, "sorcery"),
    id: foundry.utils.randomID(),
    until: fighting(actor) && time > ROUND ? now() + time : null,
  };
  const { spends = [], ...dice } = calm ? { judge: (): PercentileGrade => "success" } : rolling(actor, test);
  const resumes = billsOf(plan).has(actor.uuid) ? [set(actor, "system.abandoned", false)] : [];
  return {
    facts: { test, id, until },
    ...dice,
    spends: [...spends, ...breakingOff(actor), ...resumes],
    resolve(grade, _faces, audience) {
      if (!passes(grade)) return grade === "fumble" ? paying(plan) : {};
      const free = grade === "critical";
      if (until === null) return completing(actor, plan, free);
      const hushed = isHushed(actor.uuid, audience);
      return { changes: [setListed(actor, CASTINGS, { id, plan, free, until, hushed }, true)] };
    },
  };
}

export function tellCasting(step: Told<unknown, Facts, PercentileGrade>, plan: Plan): Omit<Story, "title"> {
  const { verdict, faces, facts } = step;
  const cost = billsOf(plan).get(step.actor?.uuid ?? "");
  const isSlow = facts.until !== null && passes(verdict);
  return {
    ...tellTest(step),
    ...(faces.length === 0 && { reckoning: say("actions.cast.noTest") }),
    lines: [
      ...(verdict === "success" ? [] : [say(`actions.cast.${verdict}`)]),
      ...(isSlow ? [say("actions.cast.slow", { time: rounds(plan.build.time) })] : []),
      ...(isSlow && cost && verdict === "success" && step.insider ? [say("actions.cast.due", { cost })] : []),
    ],
  };
}
