// A casting that several sorcerers pay for.
import * as v from "valibot";
import { defineAction, type Request } from "../../../core/actions/action";
import { PERCENTILE_GRADES } from "../../../dice/percentile";
import { asCharacter, type Character, charactersAt, pointsOf } from "../characters";
import { Plan } from "../data/records";
import { say } from "../words";
import { billsOf, strainForecast, costForecast } from "./builder";
import { attemptCasting, castingFacts, tellCasting } from "./casting";
import { ask, next } from "./requests";

export function partnersIn(actor: Character, plan: Plan): string[] {
  return charactersAt([...billsOf(plan).keys()]).flatMap(({ uuid }) => (uuid === actor.uuid ? [] : uuid));
}

/** Asks the next partner for their share. When all have agreed, the lead caster goes on. */
export function gathering(
  lead: Character,
  plan: Plan,
  calm: boolean,
  [first = "", ...waiting]: readonly string[],
): Request[] {
  const [partner] = charactersAt([first]);
  if (partner) return [ask("join", partner, { plan, calm, lead: lead.uuid, waiting })];
  return [(calm ? next : ask)("lead", lead, { plan, calm })];
}

const shared = { plan: Plan, calm: v.boolean() };

export const join = defineAction({
  id: "openquest.join",
  followUp: true,
  choices: { ...shared, lead: v.string(), waiting: v.array(v.string()), accept: v.optional(v.boolean(), true) },
  facts: {},
  subject: asCharacter,
  prepare(actor, { plan, calm, lead, waiting, accept }) {
    const cost = billsOf(plan).get(actor.uuid) ?? 0;
    return {
      facts: {},
      forecast: { ...costForecast(plan, cost, pointsOf(actor)), ...strainForecast(actor, cost) },
      judge: () => (accept ? "accepted" : "declined"),
      resolve: () => ({
        requests: accept ? charactersAt([lead]).flatMap((caster) => gathering(caster, plan, calm, waiting)) : [],
      }),
    };
  },
  prompt(actor, { plan }) {
    const cost = billsOf(plan).get(actor.uuid) ?? 0;
    return {
      text: say("actions.join.prompt", { cost }),
      answers: [
        // A share that puts them in danger shows its odds first.
        { label: say("actions.join.confirm"), ask: cost >= pointsOf(actor) },
        { label: say("actions.join.decline"), choices: { accept: false } },
      ],
    };
  },
  tell: ({ verdict }) => ({ title: say(`actions.join.${verdict}`) }),
});

/** The lead caster's part in a shared casting. */
export const lead = defineAction({
  id: "openquest.lead",
  followUp: true,
  choices: shared,
  facts: castingFacts,
  verdicts: PERCENTILE_GRADES,
  subject: asCharacter,
  prepare: (actor, { plan, calm }, earlier) => attemptCasting(actor, plan, calm, earlier),
  tell: (step) => ({ title: say("actions.lead.name"), ...tellCasting(step, step.choices.plan) }),
});
